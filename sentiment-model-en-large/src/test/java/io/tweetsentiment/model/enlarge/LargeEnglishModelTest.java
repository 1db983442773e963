package io.tweetsentiment.model.enlarge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.djl.SentimentModel;
import java.io.IOException;
import java.io.InputStream;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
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
  void itPassesTheBehaviourSuite() throws IOException {
    List<String[]> cases;
    try (InputStream in = getClass().getResourceAsStream("/behaviour.tsv")) {
      cases =
          new String(in.readAllBytes(), UTF_8)
              .lines()
              .skip(1)
              .map(line -> line.split("\t", -1))
              .toList();
    }
    List<Prediction> answers =
        classifier.classifyAll(cases.stream().map(c -> new Tweet(c[3], c[1])).toList());

    Map<String, DoubleSummaryStatistics> passed = new TreeMap<>();
    for (int i = 0; i < cases.size(); i++) {
      String expected = cases.get(i)[2];
      String label = answers.get(i).label().toString();
      boolean right = expected.startsWith("not_") != expected.endsWith(label);
      String kind = cases.get(i)[0];
      for (String group : kind.equals("sample") ? List.of(kind) : List.of(kind, "overall")) {
        passed.computeIfAbsent(group, k -> new DoubleSummaryStatistics()).accept(right ? 1 : 0);
      }
    }

    passed.forEach(
        (group, p) -> System.out.println(group + ": " + (int) p.getSum() + " of " + p.getCount()));
    assertThat(passed)
        .hasEntrySatisfying("overall", p -> assertThat(p.getAverage()).isGreaterThan(0.8))
        .hasEntrySatisfying("negated_negative", p -> assertThat(p.getAverage()).isGreaterThan(0.9))
        .hasEntrySatisfying("negated_positive", p -> assertThat(p.getAverage()).isGreaterThan(0.9));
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
