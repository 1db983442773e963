package io.tweetsentiment.benchmarks.soak;

import io.tweetsentiment.api.LabelledTweet;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.djl.Recipe;
import io.tweetsentiment.djl.Training;
import io.tweetsentiment.djl.TrainingListener;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.concurrent.FutureTask;
import java.util.function.LongConsumer;
import java.util.stream.Stream;

/** What a long-lived host does, on random tweets. */
enum Scenario {
  /** Tweets classified from one thread, in calls of all sizes. */
  PREDICTIONS(10_000_000) {
    @Override
    void run(long length, LongConsumer done) {
      classify("en", 2000, length, done);
    }
  },
  /** The same with the transformer, whose batches come in more shapes. */
  LARGE_PREDICTIONS(100_000) {
    @Override
    void run(long length, LongConsumer done) {
      classify("en-large", 200, length, done);
    }
  },
  /** Tweets classified by threads that each make one call, eight at a time. */
  SHORT_LIVED_THREADS(10_000_000) {
    @Override
    void run(long length, LongConsumer done) throws Exception {
      try (SentimentClassifier classifier = SentimentClassifier.load("en", Scale.THREE_POINT)) {
        for (long count = 0; count < length; done.accept(count)) {
          List<FutureTask<Integer>> calls = new ArrayList<>();
          for (int i = 0; i < 8; i++) {
            List<Tweet> tweets = tweets(i % 2 == 0 ? 1 : 1 + RANDOM.nextInt(500));
            calls.add(new FutureTask<>(() -> classifier.classifyAll(tweets).size()));
            new Thread(calls.get(i)).start();
          }
          for (FutureTask<Integer> call : calls) {
            count += call.get();
          }
        }
      }
    }
  },
  /** Cycles of loading the bundled model, using it and closing it. */
  LOADS(200) {
    @Override
    void run(long length, LongConsumer done) {
      for (long cycle = 1; cycle <= length; cycle++) {
        try (SentimentClassifier classifier = SentimentClassifier.load("en", Scale.THREE_POINT)) {
          classifier.classifyAll(tweets(100));
          done.accept(cycle);
        }
      }
    }
  },
  /** Examples that the standard recipe trains on, over 50 epochs with their validations. */
  TRAINING(500_000) {
    @Override
    void run(long length, LongConsumer done) throws Exception {
      int epochs = 50;
      List<LabelledTweet> labelled =
          tweets((int) Math.max(30, length / epochs)).stream()
              .map(t -> new LabelledTweet(t, Scale.THREE_POINT.classes().get(RANDOM.nextInt(3))))
              .toList();
      TrainingListener listener =
          new TrainingListener() {
            @Override
            public void progress(Status status) {
              done.accept(length * status.done() / status.total());
            }
          };
      Training.of(Recipe.standard())
          .on(labelled)
          .schedule(schedule -> schedule.withEpochs(epochs))
          .listener(listener)
          .run();
    }
  };

  private static final SplittableRandom RANDOM = new SplittableRandom(1);
  private static final List<String> WORDS =
      List.of(
          ("i you it the a is was not so very love hate good bad new phone train game today again"
                  + " and but never best worst ! ? 😍 😡 :) #fail @zorb https://t.co/x")
              .split(" "));

  final long fullLength;

  Scenario(long fullLength) {
    this.fullLength = fullLength;
  }

  /** Runs, telling as it goes how much of the length is done. */
  abstract void run(long length, LongConsumer done) throws Exception;

  static Scenario named(String name) {
    return Stream.of(values())
        .filter(scenario -> scenario.toString().equals(name))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("Choose from " + List.of(values()) + "."));
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private static void classify(String model, int mostPerCall, long length, LongConsumer done) {
    try (SentimentClassifier classifier = SentimentClassifier.load(model, Scale.THREE_POINT)) {
      for (long count = 0; count < length; done.accept(count)) {
        count += classifier.classifyAll(tweets(1 + RANDOM.nextInt(mostPerCall))).size();
      }
    }
  }

  /** Most are short and a few long, and half have a word that a cache has not seen. */
  private static List<Tweet> tweets(int count) {
    List<Tweet> tweets = new ArrayList<>();
    while (tweets.size() < count) {
      StringBuilder text = new StringBuilder();
      for (int left = RANDOM.nextInt(RANDOM.nextInt(50) == 0 ? 60 : 12); left >= 0; left--) {
        text.append(WORDS.get(RANDOM.nextInt(WORDS.size()))).append(' ');
      }
      text.append(RANDOM.nextBoolean() ? Integer.toString(RANDOM.nextInt(1 << 30), 36) : "");
      tweets.add(Tweet.of(text.toString()));
    }
    return tweets;
  }
}
