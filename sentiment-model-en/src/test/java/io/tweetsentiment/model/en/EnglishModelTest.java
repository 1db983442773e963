package io.tweetsentiment.model.en;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.Sentiment;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.preprocess.DistantLabels;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class EnglishModelTest {
  private static SentimentClassifier classifier;

  @BeforeAll
  static void load() {
    classifier = SentimentClassifier.load();
  }

  @AfterAll
  static void close() {
    classifier.close();
  }

  @ParameterizedTest
  @EnumSource(Scale.class)
  void answersOnEveryScaleWithAndWithoutTopic(Scale scale) {
    try (SentimentClassifier onScale = SentimentClassifier.load("en", scale)) {
      assertThat(onScale.classify("What a wonderful evening").label().value()).isPositive();
      assertThat(onScale.classify("What a horrible evening").label().value()).isNegative();
      assertThat(onScale.classify(Tweet.about("Zorb", "Zorb is wonderful")).label().value())
          .isPositive();
      assertThat(onScale.classify(Tweet.about("Zorb", "Zorb is horrible")).label().value())
          .isNegative();
    }
  }

  @Test
  void emptyAndForeignTextsAreFlagged() {
    List<Prediction> predictions =
        classifier.classifyAll(Stream.of("", "  ", "\u200B", "ok", "☹ ☹").map(Tweet::of).toList());

    assertThat(predictions)
        .extracting(Prediction::isEmpty)
        .containsExactly(true, true, true, false, false);
    assertThat(classifier.classify("ужасная доставка").flags())
        .containsExactly(Prediction.Flag.MOSTLY_UNKNOWN);
  }

  @Test
  void neighboursInBatchChangeNothing() {
    List<Tweet> batch =
        List.of(Tweet.of("so good"), Tweet.of("the train was late again and ".repeat(10)));

    assertThat(classifier.classifyAll(batch).get(0).probabilities())
        .containsExactly(classifier.classify("so good").probabilities(), within(1e-5));
  }

  @Test
  void theLastSentenceOfLongTextCounts() {
    String filler = "The meeting is on the second floor. ".repeat(700);

    assertThat(classifier.classify(Tweet.about("Zorb", filler + "I love Zorb!")).score())
        .isGreaterThan(
            classifier.classify(Tweet.about("Zorb", filler + "I hate Zorb!")).score() + 0.5);
  }

  @Test
  void theWordsOfTheTopicDoNotCount() {
    assertThat(classifier.classify(Tweet.about("Awful Monday", "watching Awful Monday tonight")))
        .isEqualTo(classifier.classify(Tweet.about("Happy Days", "watching Happy Days tonight")));
  }

  @ParameterizedTest
  @CsvSource({
    "the food was terrrrible, the food was terrible",
    "the food was horribel, the food was horrible",
    "what a wonderfull day, what a wonderful day",
    "what a beautifull day, what a beautiful day",
    "it was amaaaazing, it was amazing",
    "new update #worstthingever, new update worst thing ever"
  })
  void misspeltWordsLandNearTheirPlainForms(String misspelt, String plain) {
    assertThat(classifier.classify(misspelt).score())
        .isCloseTo(classifier.classify(plain).score(), within(0.25));
  }

  @ParameterizedTest
  @EnumSource(names = {"POSITIVE", "NEGATIVE"})
  void everyPolarEmojiMovesTheScoreItsWay(Sentiment polarity) {
    double plain = classifier.classify("back at the office").score();

    assertThat(DistantLabels.marks(polarity))
        .allMatch(
            mark ->
                polarity.value()
                        * (classifier.classify("back at the office " + mark).score() - plain)
                    > 0.2);
  }
}
