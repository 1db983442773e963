package io.tweetsentiment.benchmarks.reproduce;

import io.tweetsentiment.api.LabelledSet;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.api.TweetSource;
import io.tweetsentiment.djl.Compute;
import io.tweetsentiment.djl.SentimentModel;
import io.tweetsentiment.djl.Training;
import io.tweetsentiment.io.TweetFile;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * The public data, and a folder that keeps each finished model, so that nothing is trained twice.
 */
record Lab(Path data, Path work) {
  /** One thread, so that the figures do not depend on the number of cores. */
  static final Compute COMPUTE = Compute.cpu().withThreads(1);

  private static final int SEEDS = 3;

  /** Sets up a training. */
  @FunctionalInterface
  interface Plan {
    Training training() throws IOException;
  }

  /** Returns the SemEval files whose names, between "twitter-" and ".tsv", match a glob. */
  List<LabelledSet> semEval(String glob) throws IOException {
    Set<Path> files = new TreeSet<>();
    try (DirectoryStream<Path> found =
        Files.newDirectoryStream(data.resolve("semeval"), "twitter-" + glob + ".tsv")) {
      found.forEach(files::add);
    }
    if (files.isEmpty()) {
      throw new NoSuchFileException(data.resolve("semeval") + "/twitter-" + glob + ".tsv");
    }
    return files.stream().map(file -> TweetFile.of(file).labelled()).toList();
  }

  Path glove() {
    return data.resolve("vectors/glove-common-crawl-10k.300d.txt.gz");
  }

  /** Returns the million tweets that have no human labels. */
  TweetSource<Tweet> unlabelled() {
    return () -> Stream.of(emojiTweets(), sentiment140()).flatMap(file -> file.tweets().open());
  }

  /** Adds those tweets as a training's distant phase. */
  Training distant(Training training) {
    return training
        .distant(emojiTweets().name(), emojiTweets().tweets())
        .distantLabelled(sentiment140().name(), sentiment140().labelledTweets());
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

  private TweetFile emojiTweets() {
    return TweetFile.of(data.resolve("distant/emoji-tweets.txt.gz"));
  }

  private TweetFile sentiment140() {
    return TweetFile.of(data.resolve("distant/sentiment140.tsv.gz"));
  }
}
