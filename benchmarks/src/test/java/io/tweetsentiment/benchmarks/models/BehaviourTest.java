package io.tweetsentiment.benchmarks.models;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.api.Tweet;
import java.io.IOException;
import java.io.InputStream;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Scores both bundled models on the behaviour suite, whose sentences were never trained on. */
class BehaviourTest {
  private static final Pattern SUITE_WORDS =
      Pattern.compile(
          "\\b(delight|pleas|impress|reliab|tasty|comfort|help|brillian|superb|lovely|satisf|enjoy|recommend|admir|smooth|friendly|fabulous|dreadful|lousy|disappoint|pain|rude|useless|ugl|nasty|miser|annoy|unhapp|regret|dislik|hassle|broke|pathetic|disgust|bor(ing|ed))");

  private record Row(String kind, Tweet tweet, String expected) {
    boolean accepts(Prediction prediction) {
      String label = prediction.label().toString();
      return expected.startsWith("not_")
          ? !expected.equals("not_" + label)
          : expected.equals(label);
    }
  }

  @Test
  void bothGetNineInTenSimpleNegationsAndEightInTenOverallAndTheLargeOneNoFewer()
      throws IOException {
    Map<String, DoubleSummaryStatistics> en = scores("en");
    Map<String, DoubleSummaryStatistics> large = scores("en-large");

    for (Map<String, DoubleSummaryStatistics> scores : List.of(en, large)) {
      assertThat(scores.get("negated_positive").getAverage()).isGreaterThanOrEqualTo(0.9);
      assertThat(scores.get("negated_negative").getAverage()).isGreaterThanOrEqualTo(0.9);
      assertThat(scores.get("overall").getAverage()).isGreaterThanOrEqualTo(0.8);
    }
    assertThat(large.get("overall").getSum()).isGreaterThanOrEqualTo(en.get("overall").getSum());
  }

  @Test
  void theTrainingGrammarHasNoneOfTheSuitesSentimentWords() throws IOException {
    Stream<String> alternatives =
        resource("/io/tweetsentiment/djl/internal/train/sentences.txt")
            .filter(line -> !line.startsWith("#"))
            .map(line -> line.substring(line.indexOf('=') + 1));

    assertThat(alternatives).hasSizeGreaterThan(50).noneMatch(SUITE_WORDS.asPredicate());
  }

  /** Prints and returns a model's right answers by kind, which its card reports. */
  private static Map<String, DoubleSummaryStatistics> scores(String model) throws IOException {
    List<Row> rows =
        resource("/behaviour.tsv")
            .skip(1)
            .map(line -> line.split("\t"))
            .map(f -> new Row(f[0], new Tweet(f[3], f[1]), f[2]))
            .toList();
    Map<String, DoubleSummaryStatistics> scores = new TreeMap<>();
    try (SentimentClassifier classifier = SentimentClassifier.load(model, Scale.THREE_POINT)) {
      for (Row row : rows) {
        int right = row.accepts(classifier.classify(row.tweet())) ? 1 : 0;
        for (String group :
            row.kind().equals("sample") ? List.of("sample") : List.of(row.kind(), "overall")) {
          scores.computeIfAbsent(group, g -> new DoubleSummaryStatistics()).accept(right);
        }
      }
    }
    scores.forEach(
        (kind, s) ->
            System.out.printf(
                Locale.ROOT, "%s, %s: %.0f of %d%n", model, kind, s.getSum(), s.getCount()));
    return scores;
  }

  private static Stream<String> resource(String name) throws IOException {
    try (InputStream in = BehaviourTest.class.getResourceAsStream(name)) {
      return new String(in.readAllBytes(), UTF_8).lines();
    }
  }
}
