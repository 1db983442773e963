package io.tweetsentiment.stats;

import static io.tweetsentiment.api.Scale.THREE_POINT;
import static io.tweetsentiment.api.Scale.TWO_POINT;
import static io.tweetsentiment.api.Sentiment.NEGATIVE;
import static io.tweetsentiment.api.Sentiment.NEUTRAL;
import static io.tweetsentiment.api.Sentiment.POSITIVE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import io.tweetsentiment.api.Calibration;
import io.tweetsentiment.api.Decision;
import io.tweetsentiment.api.Interval;
import io.tweetsentiment.api.LabelledTweet;
import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Prevalence;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EvaluationTest {
  private static final double EXACT = 1e-12;

  private final Evaluation small =
      Evaluation.of(
          Stream.of(NEGATIVE, NEGATIVE, NEGATIVE, POSITIVE)
              .map(label -> LabelledTweet.of("text", label))
              .toList(),
          List.of(
              Prediction.of(THREE_POINT, 0.95, 0.05, 0),
              Prediction.of(THREE_POINT, 0.25, 0.65, 0.1),
              Prediction.of(THREE_POINT, 0.25, 0.1, 0.65),
              Prediction.of(THREE_POINT, 0.25, 0.1, 0.65)));

  @Test
  void macroMeasuresAreOverTheClassesThatHaveTweets() {
    assertThat(small.confusion().count(NEGATIVE, NEUTRAL)).isOne();
    assertThat(small.confusion().precision(POSITIVE)).isEqualTo(0.5);
    assertThat(small.accuracy()).isCloseTo(0.5, within(EXACT));
    assertThat(small.macroRecall()).isCloseTo((1 / 3.0 + 1) / 2, within(EXACT));
    assertThat(small.polarF1()).isCloseTo((0.5 + 2 / 3.0) / 2, within(EXACT));
    assertThat(small.macroAbsoluteError()).isCloseTo(0.5, within(EXACT));
    assertThat(small.microAbsoluteError()).isCloseTo(0.75, within(EXACT));
  }

  @Test
  void theCalibrationErrorWeighsEachBinByItsTweets() {
    assertThat(small.reliability())
        .extracting(ReliabilityBin::lower, ReliabilityBin::count, ReliabilityBin::accuracy)
        .containsExactly(tuple(0.6, 3L, 1 / 3.0), tuple(0.9, 1L, 1.0));
    assertThat(small.calibrationError())
        .isCloseTo((3 * (0.65 - 1 / 3.0) + 0.05) / 4, within(EXACT));
  }

  @Test
  void coverageAndWidthAreOverTopicAndClassPairs() {
    List<Interval> intervals = List.of(new Interval(0, 0.2, 0.9), new Interval(0.5, 0.9, 0.9));
    Prevalence estimate =
        new Prevalence(TWO_POINT, 9, List.of(0.2, 0.8), intervals, Optional.empty());
    ShareEvaluation shares =
        new ShareEvaluation(
            QuantificationMethod.STANDARD,
            List.of(new ShareEstimate("Zorb", 9, List.of(0.0, 1.0), estimate)));

    assertThat(shares.coverage()).hasValue(0.5);
    assertThat(shares.meanWidth()).hasValueCloseTo(0.3, within(EXACT));
  }

  @Test
  void withoutACalibrationOnlyTheMethodsThatNeedNoneAreCompared() {
    assertThat(small.compareMethods(1))
        .extracting(row -> row.method().acronym())
        .containsExactly("standard", "CC", "PCC");
    assertThat(small.shares(QuantificationMethod.STANDARD).coverage()).isEmpty();
  }

  @Test
  void theSeedDecidesTheShiftedSamples() {
    assertThat(small.compareMethods(1))
        .isEqualTo(small.compareMethods(1))
        .isNotEqualTo(small.compareMethods(2));
  }

  @Test
  void theAdjustedMethodsWinWhenOnlyTheMixChanges() {
    Calibration calibration = new Simulation(1, 1, 0.3, 0.7).add("", 2000, 0, 0.3, 0.7).fit();
    Simulation fresh = new Simulation(2, 1, 0.3, 0.7).add("", 2000, 0, 0.3, 0.7);

    assertThat(fresh.evaluate(calibration, Decision.LIKELIEST).compareMethods(1))
        .hasSize(QuantificationMethod.values().length)
        .filteredOn(row -> row.shifted().absoluteError() < 0.035)
        .extracting(row -> row.method().acronym())
        .contains("ACC", "PACC", "SLD", "KDEy-ML")
        .doesNotContain("CC", "PCC");
  }

  @Test
  void nothingToEvaluateIsRefused() {
    assertThatThrownBy(() -> Evaluation.of(List.of(), List.of()))
        .hasMessageContaining("no labelled tweets");
  }
}
