package io.tweetsentiment.stats;

import static io.tweetsentiment.api.Scale.THREE_POINT;
import static io.tweetsentiment.api.Scale.TWO_POINT;
import static io.tweetsentiment.api.Sentiment.NEGATIVE;
import static io.tweetsentiment.api.Sentiment.NEUTRAL;
import static io.tweetsentiment.api.Sentiment.POSITIVE;
import static io.tweetsentiment.api.Sentiment.VERY_POSITIVE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.tweetsentiment.api.Calibration;
import io.tweetsentiment.api.Decision;
import io.tweetsentiment.api.LabelledTweet;
import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Prevalence;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.api.Tweet;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CalibrationsTest {
  private static final double[] PRIOR = {0.15, 0.5, 0.35};

  @Test
  void overconfidenceIsUndoneOnFreshTweets() {
    Calibration calibration = new Simulation(1, 2.5, PRIOR).add("", 3000, 0, PRIOR).fit();
    Simulation fresh = new Simulation(2, 2.5, PRIOR).add("", 5000, 0, PRIOR);

    assertThat(calibration.temperature()).isCloseTo(2.5, within(0.2));
    assertThat(Evaluation.of(fresh.gold, fresh.raw).calibrationError()).isGreaterThan(0.1);
    assertThat(fresh.evaluate(calibration, Decision.LIKELIEST).calibrationError())
        .isLessThan(0.025);
  }

  @Test
  void theBalancedDecisionIsEvenHandedWhateverTheHeldOutMix() {
    Calibration calibration = new Simulation(1, 2, 0.2, 0.8).add("", 30_000, 0, 0.9, 0.1).fit();
    Simulation fresh = new Simulation(2, 2, 0.2, 0.8).add("", 10_000, 0, 0.5, 0.5);

    ConfusionMatrix confusion = fresh.evaluate(calibration, Decision.BALANCED).confusion();

    assertThat(confusion.recall(NEGATIVE)).isCloseTo(confusion.recall(POSITIVE), within(0.04));
  }

  @Test
  void thePriorIsTheMixForWhichTheProbabilitiesAreRight() {
    Calibration calibration = new Simulation(1, 2, PRIOR).add("", 4000, 0, 0.5, 0.3, 0.2).fit();
    double[] prior = Vectors.of(calibration.prior());
    Simulation fresh = new Simulation(2, 2, PRIOR).add("", 10_000, 0, prior);

    Prevalence average =
        Aggregator.of(QuantificationMethod.PROBABILITY_AVERAGE, THREE_POINT, null)
            .aggregate(fresh.calibratedBy(calibration));

    assertThat(Vectors.of(average.shares())).containsExactly(prior, within(0.02));
  }

  @Test
  void keepingLabelsChangesNoneYetTheBalancedDecisionIsEvenHanded() {
    Simulation held = new Simulation(1, 2, 0.2, 0.8).add("", 30_000, 0, 0.9, 0.1);
    Calibration calibration =
        Calibrations.fitKeepingLabels(held.gold, held.raw, new double[] {1, 1});
    Simulation fresh = new Simulation(2, 2, 0.2, 0.8).add("", 10_000, 0, 0.5, 0.5);

    ConfusionMatrix confusion = fresh.evaluate(calibration, Decision.BALANCED).confusion();

    assertThat(fresh.raw).allMatch(raw -> calibration.apply(raw).label() == raw.label());
    // A temperature of 2 takes the root of the prior odds too: 1 to 4 becomes 1 to 2.
    assertThat(calibration.prior().get(0)).isCloseTo(1 / 3.0, within(0.03));
    assertThat(confusion.recall(NEGATIVE)).isCloseTo(confusion.recall(POSITIVE), within(0.04));
  }

  @Test
  void noTweetsChangeNothing() {
    Prediction raw = Prediction.of(THREE_POINT, 0.1, 0.2, 0.7);

    assertThat(Calibrations.fit(List.of(), List.of(), PRIOR).apply(raw).probabilities())
        .containsExactly(raw.probabilities(), within(1e-12));
  }

  @Property(seed = "1", tries = 50)
  void aHandfulOfTweetsChangesLittle(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 4) int count) {
    Calibration calibration = new Simulation(seed, 1, PRIOR).add("Zorb", count, 0, 1, 0, 0).fit();
    Prediction raw = Prediction.of(THREE_POINT, 0.1, 0.2, 0.7);

    assertThat(calibration.apply(raw).probabilities())
        .containsExactly(raw.probabilities(), within(0.2));
  }

  @Test
  void aClassifierThatIsAlwaysSureAndOftenWrongLearnsDoubt() {
    List<LabelledTweet> gold = new ArrayList<>();
    List<Prediction> raw = new ArrayList<>();
    for (int i = 0; i < 1000; i++) {
      gold.add(LabelledTweet.of("text", i % 2 == 0 ? NEGATIVE : POSITIVE));
      int answer = i < 800 ? i % 2 : 1 - i % 2;
      raw.add(Prediction.of(TWO_POINT, 1 - answer, answer));
    }

    Calibration calibration = Calibrations.fit(gold, raw, new double[] {1, 1});

    assertThat(calibration.apply(raw.get(0)).probability(NEGATIVE)).isCloseTo(0.8, within(0.01));
  }

  @ParameterizedTest
  @EnumSource
  void aCalibrationIsSmallAndSurvivesJson(Scale scale) throws IOException {
    Calibration calibration =
        new Simulation(1, 1, Simulation.even(scale)).addTopics(40, 100, 0.2).fit();
    ObjectMapper mapper = new ObjectMapper();

    String json = mapper.writeValueAsString(calibration);

    assertThat(mapper.readValue(json, Calibration.class)).isEqualTo(calibration);
    assertThat(json.length()).isLessThan(25_000);
  }

  @Test
  void oneCallGivesAnotherClassifierIntervals() {
    WordCounter plain = new WordCounter();
    List<LabelledTweet> labelled =
        List.of(
            LabelledTweet.of("love", VERY_POSITIVE),
            LabelledTweet.of("bad", NEGATIVE),
            LabelledTweet.of("bus", NEUTRAL));

    try (SentimentClassifier calibrated = Calibrations.calibrate(plain, labelled)) {
      Calibration calibration = calibrated.calibration().orElseThrow();
      assertThat(calibrated.classify("good")).isEqualTo(calibration.apply(plain.classify("good")));
      assertThat(calibrated.classify("").isEmpty()).isTrue();
      assertThat(Quantifiers.standard(calibrated).quantify(List.of(Tweet.of("good"))).intervals())
          .hasSize(3);
    }
    assertThat(plain.closed).isTrue();
  }

  @Test
  void inputThatDoesNotFitTogetherIsRefused() {
    List<LabelledTweet> one = List.of(LabelledTweet.of("text", NEUTRAL));
    List<Prediction> twoPoint = List.of(Prediction.of(TWO_POINT, 0.5, 0.5));

    assertThatThrownBy(() -> Calibrations.fit(one, List.of(), PRIOR))
        .hasMessageContaining("one prediction per tweet");
    assertThatThrownBy(() -> Calibrations.fit(one, twoPoint, PRIOR))
        .hasMessageContaining("3-point scale");
    assertThatThrownBy(() -> Calibrations.fit(one, twoPoint, new double[] {1, 1}))
        .hasMessageContaining("no class neutral");
    assertThatThrownBy(() -> Calibrations.fit(one, twoPoint, new double[] {0, Double.NaN}))
        .hasMessageContaining("training prior");
    assertThatThrownBy(() -> Calibrations.calibrate(new WordCounter(), List.of()))
        .hasMessageContaining("there are none");
  }
}
