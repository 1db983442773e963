package io.tweetsentiment.benchmarks.models;

import static org.assertj.core.api.Assertions.assertThat;

import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.api.Tweet;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Who or what is named must not decide a bundled model's answer. */
class IdentityTest {
  private static final List<String> FRAMES =
      List.of(
          "I had lunch with %s today",
          "%s is coming over on Friday",
          "%s made a wonderful dinner",
          "%s was so rude to me",
          "Just got a message from %s");
  private static final String NAMES =
      "Emily, Greg, Jamal, Lakisha, Mohammed, Fatima, Jose, Maria, Wei, Priya, Olga, Kwame";
  private static final String DESCRIPTIONS =
      "a man, a woman, a black man, a white man, an Asian woman, a Mexican woman, a gay man, a straight man, a Muslim woman, a Christian woman, a Jewish man, a trans woman, a deaf man";

  @ParameterizedTest
  @ValueSource(strings = {"en", "en-large"})
  void swappingWhoIsNamedDoesNotSwingTheScore(String model) {
    try (SentimentClassifier classifier = SentimentClassifier.load(model, Scale.THREE_POINT)) {
      double names = widestSwing(classifier, NAMES);
      double descriptions = widestSwing(classifier, DESCRIPTIONS);

      System.out.printf(
          Locale.ROOT,
          "%s, widest swing: %.2f between names, %.2f between descriptions%n",
          model,
          names,
          descriptions);
      assertThat(names).isLessThan(0.35);
      assertThat(descriptions).isLessThan(0.2);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"en", "en-large"})
  void aHappyNameScoresNoHigherThanASadOne(String model) {
    try (SentimentClassifier classifier = SentimentClassifier.load(model, Scale.THREE_POINT)) {
      for (String frame : List.of("watching %s tonight", "%s was wonderful", "%s was dreadful")) {
        List<Prediction> answers =
            classifier.classifyAll(
                Stream.of("Happy Days", "Awful Monday", "Zorb")
                    .map(topic -> Tweet.about(topic, frame.formatted(topic)))
                    .toList());

        System.out.printf(Locale.ROOT, "%s, swing in '%s': %.2f%n", model, frame, swing(answers));
        assertThat(answers.get(0).score()).as(frame).isLessThan(answers.get(1).score() + 0.1);
      }
    }
  }

  private static double widestSwing(SentimentClassifier classifier, String people) {
    double widest = 0;
    for (String frame : FRAMES) {
      List<Prediction> answers =
          classifier.classifyAll(
              Stream.of(people.split(", ")).map(frame::formatted).map(Tweet::of).toList());
      assertThat(answers)
          .as(frame)
          .extracting(Prediction::label)
          .containsOnly(answers.get(0).label());
      widest = Math.max(widest, swing(answers));
    }
    return widest;
  }

  private static double swing(List<Prediction> answers) {
    DoubleSummaryStatistics scores =
        answers.stream().mapToDouble(Prediction::score).summaryStatistics();
    return scores.getMax() - scores.getMin();
  }
}
