package io.tweetsentiment.benchmarks.speed;

import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.benchmarks.Data;
import io.tweetsentiment.preprocess.Normalizer;
import io.tweetsentiment.preprocess.Preprocessing;
import io.tweetsentiment.preprocess.Token;
import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Raw text to tokens. */
@State(Scope.Benchmark)
public class NormalizerBenchmark {
  private static final int POST = Tweet.MAX_LENGTH / 10;

  private final Normalizer normalizer = new Normalizer(Preprocessing.STANDARD);
  private final Turns<Tweet> turns = new Turns<>(Data.fromProperty().usual());
  private final Tweet longest = Data.fromProperty().post(Tweet.MAX_LENGTH);

  /** The same text in ten parts. A processor would learn the branches of one part by heart. */
  private final Turns<Tweet> posts =
      new Turns<>(
          IntStream.range(0, 10)
              .map(part -> part * POST)
              .mapToObj(start -> Tweet.of(longest.text().substring(start, start + POST)))
              .toList());

  @Benchmark
  public List<Token> tweet() {
    return normalizer.tokens(turns.next());
  }

  @Benchmark
  public List<Token> post() {
    return normalizer.tokens(posts.next());
  }

  @Benchmark
  public List<Token> longest() {
    return normalizer.tokens(longest);
  }
}
