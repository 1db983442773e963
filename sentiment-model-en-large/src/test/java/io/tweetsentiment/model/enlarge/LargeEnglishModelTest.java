package io.tweetsentiment.model.enlarge;

import static org.assertj.core.api.Assertions.assertThat;

import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.djl.SentimentModel;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LargeEnglishModelTest {
  private static SentimentClassifier classifier;

  @BeforeAll
  static void loadTheOnlyModelOnTheClassPath() {
    classifier = SentimentClassifier.load();
  }

  @AfterAll
  static void close() {
    classifier.close();
  }

  @Test
  void itAnswersOnEveryScale() {
    assertThat(SentimentModel.bundled("en-large").scales()).containsExactly(Scale.values());
  }

  @Test
  void emojiCarryTheirMeaning() {
    assertThat(score("Monday again 😍")).isGreaterThan(score("Monday again"));
    assertThat(score("Monday again 😡")).isLessThan(score("Monday again"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"Мне совсем не нравится это кино", "这部电影很好看", "هذا الفيلم رائع"})
  void otherScriptsAreFlagged(String text) {
    assertThat(classifier.classify(Tweet.of(text)).flags())
        .contains(Prediction.Flag.MOSTLY_UNKNOWN);
  }

  private static double score(String text) {
    return classifier.classify(Tweet.of(text)).score();
  }
}
