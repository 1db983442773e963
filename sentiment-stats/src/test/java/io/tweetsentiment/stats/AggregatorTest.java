package io.tweetsentiment.stats;

import static io.tweetsentiment.api.Scale.FIVE_POINT;
import static io.tweetsentiment.api.Scale.THREE_POINT;
import static io.tweetsentiment.api.Scale.TWO_POINT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.tweetsentiment.api.Calibration;
import io.tweetsentiment.api.LabelledTweet;
import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Prevalence;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.Tweet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AggregatorTest {
  private static final double[] PRIOR = {0.2, 0.5, 0.3};

  @Property(seed = "1")
  void sharesAreADistributionInAnyOrderWhateverTheCalibrationData(
      @ForAll Scale scale, @ForAll QuantificationMethod method, @ForAll long seed) {
    Random random = new Random(seed);
    List<Prediction> heldOut = awkward(scale, random, random.nextInt(60));
    int classes = 1 + random.nextInt(scale.size());
    List<LabelledTweet> gold =
        heldOut.stream()
            .map(p -> scale.classes().get(random.nextInt(classes)))
            .map(label -> new LabelledTweet(new Tweet("", "t".repeat(random.nextInt(3))), label))
            .toList();
    double[] prior = Vectors.of(scale.size(), c -> c == 0 ? 1 : random.nextInt(3));
    Aggregator aggregator = Aggregator.of(method, scale, Calibrations.fit(gold, heldOut, prior));
    List<Prediction> predictions = awkward(scale, random, 1 + random.nextInt(30));

    Prevalence shares = aggregator.aggregate(predictions);
    Collections.shuffle(predictions, random);

    assertThat(shares.shares()).allSatisfy(share -> assertThat(share).isBetween(0.0, 1.0));
    assertThat(Vectors.sum(Vectors.of(shares.shares()))).isCloseTo(1, within(1e-12));
    assertThat(Vectors.of(aggregator.aggregate(predictions).shares()))
        .containsExactly(Vectors.of(shares.shares()), within(1e-4));
    for (int c = 0; c < shares.intervals().size(); c++) {
      assertThat(shares.intervals().get(c).contains(shares.shares().get(c))).isTrue();
    }
  }

  @Property(seed = "1")
  void mergingTalliesEqualsOnePass(@ForAll Scale scale, @ForAll long seed) {
    Random random = new Random(seed);
    Tally whole = new Tally(scale);
    List<Tally> parts = List.of(new Tally(scale), new Tally(scale));
    for (Prediction prediction : awkward(scale, random, random.nextInt(50))) {
      whole.add(prediction);
      parts.get(random.nextInt(2)).add(prediction);
    }

    Tally merged = Tally.fromArray(scale, parts.get(0).toArray()).merge(parts.get(1));

    assertThat(merged.toArray()).containsExactly(whole.toArray(), within(1e-9));
  }

  @Test
  void aTallyRefusesWhatIsNotItsOwn() {
    Tally tally = new Tally(TWO_POINT).add(Prediction.of(TWO_POINT, 0.5, 0.5));
    double[] damaged = tally.toArray();
    damaged[0] = 7;
    Calibration calibration = Calibrations.fit(List.of(), List.of(), new double[] {1, 1});

    assertThatThrownBy(() -> Tally.fromArray(TWO_POINT, damaged)).hasMessageContaining("toArray");
    assertThatThrownBy(() -> Tally.fromArray(FIVE_POINT, tally.toArray()))
        .hasMessageContaining("5 points");
    assertThatThrownBy(() -> tally.merge(new Tally(FIVE_POINT))).hasMessageContaining("2-point");
    assertThatThrownBy(
            () ->
                Aggregator.of(QuantificationMethod.named("SLD"), TWO_POINT, calibration)
                    .aggregate(tally))
        .hasMessageContaining("needs every prediction");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ACC", "PACC", "KDEy-ML"})
  void aClassMissingFromTheCalibrationDataIsNamedWithTheFallback(String method) {
    Simulation data = new Simulation(1, 1, PRIOR).add("", 200, 0, 0.5, 0, 0.5);

    Prevalence shares =
        Aggregator.of(QuantificationMethod.named(method), THREE_POINT, data.fit())
            .aggregate(data.raw);

    assertThat(shares.fallback().orElseThrow()).contains("instead", "no neutral tweet");
  }

  @Test
  void labelsThatAreNeverNeutralAreCountedUnadjusted() {
    List<LabelledTweet> gold =
        THREE_POINT.classes().stream().map(label -> LabelledTweet.of("text", label)).toList();
    Prediction sad = Prediction.of(THREE_POINT, 1, 0, 0);
    List<Prediction> raw = List.of(sad, sad, Prediction.of(THREE_POINT, 0, 0, 1));
    Calibration calibration = Calibrations.fit(gold, raw, PRIOR);

    Prevalence shares =
        Aggregator.of(QuantificationMethod.ADJUSTED_COUNT, THREE_POINT, calibration).aggregate(raw);

    assertThat(shares.shares()).containsExactly(2 / 3.0, 0.0, 1 / 3.0);
    assertThat(shares.fallback().orElseThrow()).startsWith("Labels were counted instead");
  }

  @Test
  void expectationMaximisationRecoversAShiftedMixFromManyTweets() {
    Simulation data = new Simulation(1, 1, PRIOR).add("", 20_000, 0, 0.7, 0.1, 0.2);
    Calibration exact = Calibrations.fit(List.of(), List.of(), PRIOR);

    Prevalence shares =
        Aggregator.of(QuantificationMethod.EXPECTATION_MAXIMISATION, THREE_POINT, exact)
            .aggregate(data.raw);

    assertThat(Vectors.of(shares.shares()))
        .containsExactly(new double[] {0.7, 0.1, 0.2}, within(0.015));
  }

  @ParameterizedTest
  @CsvSource({
    "cc, CLASSIFY_AND_COUNT",
    "Classify-And-Count, CLASSIFY_AND_COUNT",
    "kdey_ml, KERNEL_DENSITY",
    "expectation maximization, EXPECTATION_MAXIMISATION",
    "standard, STANDARD"
  })
  void aMethodIsFoundByNameOrAcronym(String name, QuantificationMethod method) {
    assertThat(QuantificationMethod.named(name)).isEqualTo(method);
  }

  @Test
  void anUnknownMethodGetsTheChoices() {
    assertThatThrownBy(() -> QuantificationMethod.named("best"))
        .hasMessageContainingAll("'best'", "standard", "adjusted-count (ACC)");
  }

  /** Returns predictions with many ties, zeros and ones. */
  private static List<Prediction> awkward(Scale scale, Random random, int count) {
    List<Prediction> predictions = new ArrayList<>();
    while (predictions.size() < count) {
      double[] weights = Vectors.of(scale.size(), c -> Math.pow(random.nextInt(3), 4));
      if (Vectors.sum(weights) > 0) {
        predictions.add(Prediction.of(scale, Vectors.normalized(weights)));
      }
    }
    return predictions;
  }
}
