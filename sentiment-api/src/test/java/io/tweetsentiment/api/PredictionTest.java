package io.tweetsentiment.api;

import static io.tweetsentiment.api.Scale.FIVE_POINT;
import static io.tweetsentiment.api.Scale.THREE_POINT;
import static io.tweetsentiment.api.Scale.TWO_POINT;
import static io.tweetsentiment.api.Sentiment.NEGATIVE;
import static io.tweetsentiment.api.Sentiment.NEUTRAL;
import static io.tweetsentiment.api.Sentiment.POSITIVE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PredictionTest {
  @Test
  void theScoreIsTheExpectedValueFromMinusOneToOne() {
    assertThat(Prediction.of(TWO_POINT, 0.25, 0.75).score()).isEqualTo(0.5);
    assertThat(Prediction.of(FIVE_POINT, 0.5, 0.5, 0, 0, 0).score()).isEqualTo(-0.75);
  }

  @Test
  void aTieGoesToTheClassNearestNeutral() {
    assertThat(Prediction.of(THREE_POINT, 0.5, 0.5, 0).label()).isEqualTo(NEUTRAL);
    assertThat(Prediction.of(FIVE_POINT, 0.5, 0, 0, 0.5, 0).label()).isEqualTo(POSITIVE);
  }

  @ParameterizedTest
  @CsvSource({"0.5, 0.6", "-0.1, 1.1", "NaN, 1", "Infinity, 0", "0, 0"})
  void whatIsNoDistributionIsRefused(double first, double second) {
    assertThatIllegalArgumentException().isThrownBy(() -> Prediction.of(TWO_POINT, first, second));
  }

  @Test
  void noArrayCanChangeAPrediction() {
    double[] given = {0.25, 0.75};
    Prediction prediction = Prediction.of(TWO_POINT, given);
    given[0] = 1;
    prediction.probabilities()[0] = 1;

    assertThat(prediction.probability(NEGATIVE)).isEqualTo(0.25);
  }

  @Test
  void aClassThatTheScaleLacksIsNamed() {
    assertThatThrownBy(() -> Prediction.of(TWO_POINT, 0, 1).probability(NEUTRAL))
        .hasMessageContaining("no class neutral");
  }
}
