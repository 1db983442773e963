package io.tweetsentiment.benchmarks.speed;

import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.benchmarks.Data;
import io.tweetsentiment.preprocess.Normalizer;
import io.tweetsentiment.preprocess.Preprocessing;
import io.tweetsentiment.preprocess.Token;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Raw text to tokens. */
@State(Scope.Benchmark)
public class NormalizerBenchmark {
  private final Normalizer normalizer = new Normalizer(Preprocessing.STANDARD);
  private final Turns<Tweet> turns = new Turns<>(Data.fromProperty().usual());
  private final Tweet post = Data.fromProperty().post(Tweet.MAX_LENGTH / 10);
  private final Tweet longest = Data.fromProperty().post(Tweet.MAX_LENGTH);

  @Benchmark
  public List<Token> tweet() {
    return normalizer.tokens(turns.next());
  }

  @Benchmark
  public List<Token> post() {
    return normalizer.tokens(post);
  }

  @Benchmark
  public List<Token> longest() {
    return normalizer.tokens(longest);
  }
}
