package io.tweetsentiment.stats;

import static io.tweetsentiment.api.Sentiment.NEGATIVE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.tweetsentiment.api.Prevalence;
import io.tweetsentiment.api.Tweet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QuantifiersTest {
  private final WordCounter classifier = new WordCounter();

  @Test
  void emptyTweetsAreLeftOutOfTheShares() {
    List<Tweet> tweets = Stream.of("", "  ", "good", "love", "bus", "bad").map(Tweet::of).toList();

    Prevalence shares = Quantifiers.classifyAndCount(classifier).quantify(tweets);

    assertThat(shares.count()).isEqualTo(4);
    assertThat(shares.shares()).containsExactly(0.25, 0.25, 0.5);
  }

  @Test
  void noTweetsGiveNoData() {
    assertThat(Quantifiers.standard(classifier).quantify(List.of())).hasToString("no data");
  }

  @Test
  void topicsAreGroupedByTheirExactTextInOrderOfAppearance() {
    List<Tweet> tweets =
        List.of(
            Tweet.about("zorb", "good"),
            Tweet.of("bus"),
            Tweet.about("Zorb", "bad"),
            Tweet.about("zorb", "bad"));

    assertThat(Quantifiers.classifyAndCount(classifier).quantifyByTopic(tweets).entrySet())
        .extracting(Map.Entry::getKey, topic -> topic.getValue().share(NEGATIVE))
        .containsExactly(tuple("zorb", 0.5), tuple("", 0.0), tuple("Zorb", 1.0));
  }

  @Test
  void aStreamIsReadOnceInBoundedBatches() {
    Stream<Tweet> tweets = Stream.generate(() -> Tweet.of("good")).limit(10_000);

    Prevalence shares = Quantifiers.probabilityAverage(classifier).quantify(tweets::iterator);

    assertThat(shares.count()).isEqualTo(10_000);
    assertThat(classifier.batchSizes).containsExactly(4096, 4096, 1808);
  }

  @Test
  void withoutACalibrationTheDefaultAveragesAndSaysSo() {
    List<Tweet> tweets = List.of(Tweet.of("good"), Tweet.of("waste"));

    Prevalence shares = Quantifiers.standard(classifier).quantify(tweets);

    assertThat(shares.shares())
        .isEqualTo(Quantifiers.probabilityAverage(classifier).quantify(tweets).shares());
    assertThat(shares.hasIntervals()).isFalse();
    assertThat(shares.fallback().orElseThrow()).contains("averaged", "Calibrations.calibrate");
  }

  @Test
  void aMethodThatNeedsACalibrationSaysHowToGetOne() {
    assertThatThrownBy(() -> Quantifiers.of(QuantificationMethod.ADJUSTED_COUNT, classifier))
        .hasMessageContainingAll("adjusted-count", "Calibrations.calibrate");
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 1, 90, Double.NaN})
  void aConfidenceThatIsNoProbabilityIsRefused(double confidence) {
    assertThatThrownBy(() -> Quantifiers.standard(classifier, confidence))
        .hasMessageContaining("such as 0.95");
  }
}
