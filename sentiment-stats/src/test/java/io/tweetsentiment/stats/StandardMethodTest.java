package io.tweetsentiment.stats;

import static io.tweetsentiment.api.Scale.FIVE_POINT;
import static io.tweetsentiment.api.Scale.TWO_POINT;
import static io.tweetsentiment.api.Sentiment.NEGATIVE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.tweetsentiment.api.Calibration;
import io.tweetsentiment.api.Decision;
import io.tweetsentiment.api.Interval;
import io.tweetsentiment.api.LabelledTweet;
import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Prevalence;
import io.tweetsentiment.api.Scale;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class StandardMethodTest {
  private static final double SLANT = 0.3;

  @ParameterizedTest
  @EnumSource
  void onNewTopicsItRivalsTheBetterSimpleMethodAndItsIntervalsHold(Scale scale) {
    double[] prior = Vectors.normalized(Vectors.of(scale.size(), c -> 1 + c));
    Calibration calibration = new Simulation(1, 1.5, prior).addTopics(45, 100, SLANT).fit();
    Evaluation fresh =
        new Simulation(2, 1.5, prior)
            .addTopics(300, 80, SLANT)
            .evaluate(calibration, Decision.LIKELIEST);

    ShareEvaluation standard = fresh.shares(QuantificationMethod.STANDARD);

    // Counting is as good where, as here on five points, even the "very" classes are told apart.
    double allowance = scale == FIVE_POINT ? 1.05 : 1;
    assertThat(standard.kld())
        .isLessThan(allowance * fresh.shares(QuantificationMethod.CLASSIFY_AND_COUNT).kld())
        .isLessThan(fresh.shares(QuantificationMethod.PROBABILITY_AVERAGE).kld());
    assertThat(standard.coverage().orElseThrow()).isBetween(0.85, 0.98);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 45})
  void itBeatsThemUnderAShiftedMixWithOrWithoutHeldOutTopics(int topics) {
    double[] prior = {0.25, 0.75};
    Calibration calibration =
        new Simulation(1, 1, prior).add("", 1000, 0, prior).addTopics(topics, 100, SLANT).fit();
    List<Prediction> shifted =
        new Simulation(2, 1, prior).add("", 5000, 0, 0.8, 0.2).calibratedBy(calibration);
    ToDoubleFunction<String> error =
        name ->
            Math.abs(
                Aggregator.of(QuantificationMethod.named(name), TWO_POINT, calibration)
                        .aggregate(shifted)
                        .share(NEGATIVE)
                    - 0.8);

    assertThat(error.applyAsDouble("standard"))
        .isLessThan(error.applyAsDouble("CC") * 0.7)
        .isLessThan(error.applyAsDouble("PCC") * 0.7);
  }

  @Test
  void theSharesOfAFlawlessClassifierAreLeftAlone() {
    List<LabelledTweet> gold = new ArrayList<>();
    List<Prediction> raw = new ArrayList<>();
    for (int i = 0; i < 1000; i++) {
      gold.add(LabelledTweet.of("text", TWO_POINT.classes().get(i % 2)));
      raw.add(Prediction.of(TWO_POINT, 1 - i % 2, i % 2));
    }
    Calibration calibration = Calibrations.fit(gold, raw, new double[] {1, 1});
    Tally tally = new Tally(TWO_POINT);
    IntStream.range(0, 1000).forEach(i -> tally.add(calibration.apply(raw.get(i < 900 ? 0 : 1))));

    Prevalence shares = standard(calibration).aggregate(tally);

    assertThat(shares.share(NEGATIVE)).isCloseTo(0.9, within(0.002));
    assertThat(shares.interval(NEGATIVE).width()).isLessThan(0.05);
  }

  @Test
  void topicsThatMisleadTheClassifierMoreGiveWiderIntervals() {
    assertThat(negative(fitted(0.8), 500, 0.4).width())
        .isGreaterThan(1.5 * negative(fitted(0.1), 500, 0.4).width());
  }

  @Test
  void fewHeldOutTweetsGiveWiderIntervals() {
    Calibration few = new Simulation(1, 1, 0.5, 0.5).add("", 5, 0, 0.5, 0.5).fit();
    Calibration many = new Simulation(1, 1, 0.5, 0.5).add("", 2000, 0, 0.5, 0.5).fit();

    assertThat(negative(few, 500, 0.4).width())
        .isGreaterThan(1.5 * negative(many, 500, 0.4).width());
  }

  @Test
  void anIntervalIsWideForAFewTweetsAndDoesNotVanishForAMillion() {
    Calibration calibration = fitted(SLANT);

    assertThat(negative(calibration, 1, 0.1).width()).isEqualTo(1);
    assertThat(negative(calibration, 3, 0.1).width()).isGreaterThan(0.6);
    assertThat(negative(calibration, 1_000_000, 0.4).width()).isBetween(0.1, 0.5);
  }

  @Test
  void anIntervalReachesZeroForARareClass() {
    assertThat(negative(fitted(SLANT), 1000, 0.05).lower()).isZero();
  }

  @Test
  void aHigherConfidenceWidensAnInterval() {
    Calibration calibration = fitted(SLANT);
    Interval surer =
        standard(calibration)
            .withConfidence(0.99)
            .aggregate(Collections.nCopies(500, Prediction.of(TWO_POINT, 0.4, 0.6)))
            .interval(NEGATIVE);

    assertThat(surer.confidence()).isEqualTo(0.99);
    assertThat(surer.width()).isGreaterThan(1.4 * negative(calibration, 500, 0.4).width());
  }

  @Test
  void aLoneTweetKeepsItsProbabilities() {
    Prevalence shares =
        standard(fitted(SLANT)).aggregate(List.of(Prediction.of(TWO_POINT, 0.25, 0.75)));

    assertThat(shares.shares()).containsExactly(0.25, 0.75);
  }

  private static Calibration fitted(double slant) {
    return new Simulation(1, 1, 0.5, 0.5).addTopics(45, 100, slant).fit();
  }

  private static Aggregator standard(Calibration calibration) {
    return Aggregator.of(QuantificationMethod.STANDARD, calibration.scale(), calibration);
  }

  private static Interval negative(Calibration calibration, int count, double probability) {
    Prediction each = Prediction.of(TWO_POINT, probability, 1 - probability);
    return standard(calibration).aggregate(Collections.nCopies(count, each)).interval(NEGATIVE);
  }
}
