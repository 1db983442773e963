package io.tweetsentiment.djl;

import io.tweetsentiment.api.Decision;
import io.tweetsentiment.api.LabelledSet;
import io.tweetsentiment.api.LabelledTweet;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.Sentiment;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.djl.nn.Architecture;
import io.tweetsentiment.djl.nn.Fusion;
import io.tweetsentiment.djl.nn.StackedGru;
import io.tweetsentiment.djl.nn.TwoLayerCnn;
import io.tweetsentiment.stats.Evaluation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * A tiny invented language in which one word decides, and recipes small enough to learn it fast.
 */
final class Toy {
  static final Compute ONE_THREAD = Compute.cpu().withThreads(1);

  private static final List<String> FILLERS =
      List.of("the", "soup", "train", "was", "today", "our", "shop");
  private static final List<String> CUES = List.of("vile", "poor", "plain", "nice", "superb");

  private Toy() {}

  static LabelledSet tweets(Scale scale, int count, long seed) {
    Random random = new Random(seed);
    List<LabelledTweet> tweets = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Sentiment label = scale.classes().get(i % scale.size());
      List<String> words = new ArrayList<>(List.of(CUES.get(label.value() + 2)));
      random.ints(3 + random.nextInt(5), 0, FILLERS.size()).forEach(w -> words.add(FILLERS.get(w)));
      Collections.shuffle(words, random);
      tweets.add(LabelledTweet.of(String.join(" ", words), label));
    }
    return new LabelledSet("toy", scale, tweets);
  }

  /** Returns a built-in recipe at a fraction of its size. */
  static Recipe recipe(String name) {
    Recipe recipe = Recipe.named(name);
    Architecture network = recipe.architecture();
    if (network instanceof Fusion f) {
      network =
          new Fusion(
              f.windows(),
              8,
              Math.min(8, f.units()),
              false,
              f.summary(),
              f.embeddingDropout(),
              f.dropout());
    } else {
      network =
          network instanceof StackedGru
              ? new StackedGru(3, 8, 8, 0.1)
              : new TwoLayerCnn(6, 8, 8, 0.1);
    }
    return recipe
        .withArchitecture(network)
        .withWords(new Words(recipe.words().lookup(), 8, 1000, 1))
        .withDistant(recipe.distant().withRate(0.02).withEpochs(1));
  }

  static Training training(String recipe) {
    return Training.of(recipe(recipe))
        .schedule(s -> s.withRate(0.02).withBatchSize(20).withEpochs(4))
        .compute(ONE_THREAD);
  }

  static double accuracy(SentimentModel model, LabelledSet set) {
    try (SentimentClassifier classifier = model.classifier(set.scale())) {
      return Evaluation.of(classifier, set.tweets(), Decision.LIKELIEST).accuracy();
    }
  }

  static byte[] bytes(SentimentModel model, Path folder) throws IOException {
    Path file = folder.resolve("bytes.model");
    model.save(file);
    return Files.readAllBytes(file);
  }
}
