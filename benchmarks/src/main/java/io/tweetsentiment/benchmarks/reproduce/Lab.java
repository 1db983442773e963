package io.tweetsentiment.benchmarks.reproduce;

import io.tweetsentiment.api.LabelledSet;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.api.TweetSource;
import io.tweetsentiment.benchmarks.Data;
import io.tweetsentiment.djl.Compute;
import io.tweetsentiment.djl.SentimentModel;
import io.tweetsentiment.djl.Training;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;

/**
 * The public data, and a folder that keeps each finished model, so that nothing is trained twice.
 */
record Lab(Data data, Path work) {
  /** One thread, so that the figures do not depend on the number of cores. */
  static final Compute COMPUTE = Compute.cpu().withThreads(1);

  private static final int SEEDS = 3;

  /** Sets up a training. */
  @FunctionalInterface
  interface Plan {
    Training training() throws IOException;
  }

  Path glove() {
    return data.folder().resolve("vectors/glove-common-crawl-10k.300d.txt.gz");
  }

  /** Returns the million tweets that have no human labels. */
  TweetSource<Tweet> unlabelled() {
    return () ->
        Stream.of(data.emojiTweets(), data.sentiment140()).flatMap(file -> file.tweets().open());
  }

  /** Adds those tweets as a training's distant phase. */
  Training distant(Training training) {
    return training
        .distant(data.emojiTweets().name(), data.emojiTweets().tweets())
        .distantLabelled(data.sentiment140().name(), data.sentiment140().labelledTweets());
  }

  /** Returns the model of that name, training it unless it is there. */
  SentimentModel model(String name, Plan plan) throws IOException {
    Path file = work.resolve(name + ".model");
    if (!Files.exists(file)) {
      System.err.println("Training " + name);
      plan.training()
          .compute(COMPUTE)
          .checkpoints(work.resolve(name + ".checkpoints"), Duration.ofMinutes(1))
          .run()
          .save(file);
    }
    return SentimentModel.read(file);
  }

  /** Trains with seeds 1 to 3, and scores each model on a set. */
  Runs seeds(String name, LabelledSet test, Plan plan) throws IOException {
    Runs runs = new Runs();
    for (int seed = 1; seed <= SEEDS; seed++) {
      int chosen = seed;
      runs.add(model(name + "-" + seed, () -> plan.training().seed(chosen)), test);
    }
    return runs;
  }
}
