package io.tweetsentiment.api;

import static io.tweetsentiment.api.Scale.FIVE_POINT;
import static io.tweetsentiment.api.Scale.THREE_POINT;
import static io.tweetsentiment.api.Scale.TWO_POINT;
import static io.tweetsentiment.api.Sentiment.NEGATIVE;
import static io.tweetsentiment.api.Sentiment.NEUTRAL;
import static io.tweetsentiment.api.Sentiment.POSITIVE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.tweetsentiment.api.Calibration.HeldOutClass;
import io.tweetsentiment.api.Calibration.ShareCorrection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class CalibrationTest {
  @Test
  void applyingDividesLogProbabilitiesAddsBiasesAndKeepsFlags() {
    Calibration calibration = calibration(2, List.of(Math.log(2), 0.0), 0.5, 0.5);
    Set<Prediction.Flag> flags = Set.of(Prediction.Flag.MOSTLY_UNKNOWN);

    Prediction calibrated =
        calibration.apply(Prediction.of(TWO_POINT, new double[] {0.1, 0.9}, flags));

    assertThat(calibrated.probabilities()).containsExactly(new double[] {0.4, 0.6}, within(1e-12));
    assertThat(calibrated.flags()).isEqualTo(flags);
  }

  @Test
  void theMostExtremeCalibrationStillGivesADistribution() {
    Calibration calibration = calibration(0.05, List.of(200.0, -200.0), 0.5, 0.5);

    assertThat(calibration.apply(Prediction.of(TWO_POINT, 0, 1)).label()).isEqualTo(NEGATIVE);
  }

  @Test
  void damagedValuesAreRefusedByName() {
    List<Double> none = List.of(0.0, 0.0);

    assertThatThrownBy(() -> calibration(0, none, 0.5, 0.5)).hasMessageContaining("temperature");
    assertThatThrownBy(() -> calibration(1, none, 0.5, 0.9)).hasMessageContaining("prior");
    assertThatThrownBy(() -> calibration(1, List.of(0.0, Double.NaN), 0.5, 0.5))
        .hasMessageContaining("biases");
    assertThatThrownBy(() -> calibration(1, List.of(0.0), 0.5, 0.5))
        .hasMessageContaining("a value per class");
    assertThatThrownBy(() -> withPrior(0.5, 0.5).apply(Prediction.of(THREE_POINT, 0, 0, 1)))
        .hasMessageContaining("for 2 points");
  }

  @Test
  void theBalancedDecisionDividesOutThePrior() {
    Calibration calibration = withPrior(0.1, 0.6, 0.3);
    Prediction prediction = Prediction.of(THREE_POINT, 0.2, 0.5, 0.3);

    assertThat(Decision.LIKELIEST.apply(prediction, calibration)).isEqualTo(NEUTRAL);
    assertThat(Decision.BALANCED.apply(prediction, calibration)).isEqualTo(NEGATIVE);
  }

  @Test
  void onFivePointsTheBalancedDecisionIsTheMedian() {
    Prediction prediction = Prediction.of(FIVE_POINT, 0.35, 0.05, 0.05, 0.3, 0.25);

    assertThat(Decision.BALANCED.apply(prediction, withPrior(0.2, 0.2, 0.2, 0.2, 0.2)))
        .isEqualTo(POSITIVE);
  }

  @Test
  void anEmptyTweetIsNotTippedIntoARareClass() {
    Prediction empty =
        Prediction.of(THREE_POINT, new double[] {0.2, 0.5, 0.3}, Set.of(Prediction.Flag.EMPTY));

    assertThat(Decision.BALANCED.apply(empty, withPrior(0.1, 0.6, 0.3))).isEqualTo(NEUTRAL);
  }

  @Test
  void theBalancedDecisionSaysHowToGetACalibration() {
    assertThatThrownBy(() -> Decision.BALANCED.rule(new ProvidersTest.Constant().load(TWO_POINT)))
        .hasMessageContaining("Calibrations.calibrate");
  }

  private static Calibration withPrior(Double... prior) {
    return calibration(1, Collections.nCopies(prior.length, 0.0), prior);
  }

  private static Calibration calibration(double temperature, List<Double> biases, Double... prior) {
    int size = prior.length;
    List<Double> zeros = Collections.nCopies(size, 0.0);
    return new Calibration(
        Scale.ofPoints(size),
        List.of(prior),
        temperature,
        biases,
        Collections.nCopies(size, new HeldOutClass(Collections.nCopies(size, 0), zeros, List.of())),
        new ShareCorrection(0, 1, List.of(prior), zeros));
  }
}
