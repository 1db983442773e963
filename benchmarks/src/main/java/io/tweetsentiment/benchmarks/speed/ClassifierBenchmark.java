package io.tweetsentiment.benchmarks.speed;

import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.benchmarks.Data;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Raw text to predictions with {@code en}, as users call it. */
@State(Scope.Benchmark)
public class ClassifierBenchmark {
  static final int EMOJI_CALL = 10_000;

  private final SentimentClassifier classifier = SentimentClassifier.load("en", Scale.THREE_POINT);
  private final List<Tweet> tweets = Data.fromProperty().usual();
  private final Turns<Tweet> turns = new Turns<>(tweets);

  /** So many tweets that each call brings words that no cache has seen. */
  @State(Scope.Benchmark)
  public static class Emoji {
    private final Turns<List<Tweet>> calls =
        new Turns<>(Workload.batches(Data.fromProperty().emoji(60 * EMOJI_CALL), EMOJI_CALL));
  }

  @Benchmark
  public List<Prediction> bulk() {
    return classifier.classifyAll(tweets);
  }

  @Benchmark
  public List<Prediction> emoji(Emoji emoji) {
    return classifier.classifyAll(emoji.calls.next());
  }

  @Benchmark
  public Prediction single() {
    return classifier.classify(turns.next());
  }
}
