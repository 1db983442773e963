package io.tweetsentiment.djl.embedding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.tweetsentiment.api.LabelledTweet;
import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Sentiment;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.djl.Compute;
import io.tweetsentiment.djl.Recipe;
import io.tweetsentiment.djl.SentimentModel;
import io.tweetsentiment.djl.Training;
import io.tweetsentiment.djl.Words;
import io.tweetsentiment.djl.nn.Fusion;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** A model that trains in a moment, once per JVM, on tweets in which one word decides the label. */
final class TinyModel {
  static final Recipe RECIPE =
      Recipe.standard()
          .withWords(new Words(Words.Lookup.FORGIVING, 8, 100, 1))
          .withArchitecture(new Fusion(List.of(3), 6, 6, false, Fusion.Summary.MAXIMUM, 0, 0));

  private static final List<String> FILLERS =
      List.of("the", "train", "was", "today", "my", "phone", "is", "really", "so", "this");
  private static final List<String> OPINIONS = List.of("awful", "scheduled", "lovely");
  private static final List<Sentiment> LABELS =
      List.of(Sentiment.NEGATIVE, Sentiment.NEUTRAL, Sentiment.POSITIVE);

  static final List<Tweet> TWEETS = labelled(200, 2).stream().map(LabelledTweet::tweet).toList();

  private static SentimentModel model;

  private TinyModel() {}

  static Training training(Recipe recipe) {
    return Training.of(recipe)
        .on(labelled(300, 1))
        .schedule(s -> s.withEpochs(3).withRate(0.03).withBatchSize(32))
        .compute(Compute.cpu().withThreads(1));
  }

  static synchronized SentimentModel model() {
    if (model == null) {
      try {
        model = training(RECIPE).run();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return model;
  }

  static Path save(Path folder) throws IOException {
    model().save(folder.resolve("tiny.model"));
    return folder.resolve("tiny.model");
  }

  static byte[] bytes(SentimentModel saved) throws IOException {
    Path file = Files.createTempFile("tiny", ".model");
    try {
      saved.save(file);
      return Files.readAllBytes(file);
    } finally {
      Files.delete(file);
    }
  }

  static List<Prediction> answers(SentimentModel of, Compute compute) {
    try (SentimentClassifier classifier = of.classifier(of.scales().get(0), compute)) {
      return classifier.classifyAll(TWEETS);
    }
  }

  static void assertClose(List<Prediction> actual, List<Prediction> expected, double tolerance) {
    assertThat(actual).hasSameSizeAs(expected);
    for (int i = 0; i < actual.size(); i++) {
      assertThat(actual.get(i).probabilities())
          .containsExactly(expected.get(i).probabilities(), within(tolerance));
    }
  }

  private static List<LabelledTweet> labelled(int count, long seed) {
    Random random = new Random(seed);
    return IntStream.range(0, count)
        .mapToObj(
            i ->
                LabelledTweet.of(
                    fillers(random) + OPINIONS.get(i % 3) + " " + fillers(random),
                    LABELS.get(i % 3)))
        .toList();
  }

  private static String fillers(Random random) {
    StringBuilder text = new StringBuilder();
    random
        .ints(1 + random.nextInt(5), 0, FILLERS.size())
        .forEach(i -> text.append(FILLERS.get(i)).append(' '));
    return text.toString();
  }
}
