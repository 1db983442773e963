package io.tweetsentiment.stats;

import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.Sentiment;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** How many tweets of each true class got each label, and the measures that follow. Immutable. */
public final class ConfusionMatrix {
  private final Scale scale;

  /** By true class, then by label. */
  private final long[][] counts;

  ConfusionMatrix(Scale scale, List<Case> cases, Function<Prediction, Sentiment> rule) {
    this.scale = scale;
    this.counts = new long[scale.size()][scale.size()];
    cases.forEach(c -> counts[c.truth()][scale.indexOf(rule.apply(c.prediction()))]++);
  }

  /** Returns how many tweets of a true class got a label. */
  public long count(Sentiment truth, Sentiment label) {
    return counts[scale.indexOf(truth)][scale.indexOf(label)];
  }

  /** Returns how many tweets are truly of a class. */
  public long support(Sentiment truth) {
    return Arrays.stream(counts[scale.indexOf(truth)]).sum();
  }

  /** Returns the share of a class's tweets that got its label; 0 if it has none. */
  public double recall(Sentiment sentiment) {
    return (double) count(sentiment, sentiment) / Math.max(1, support(sentiment));
  }

  /** Returns the share of the tweets with a label that truly have it; 0 if none got it. */
  public double precision(Sentiment sentiment) {
    return (double) count(sentiment, sentiment) / Math.max(1, labelled(sentiment));
  }

  /** Returns the harmonic mean of precision and recall. */
  public double f1(Sentiment sentiment) {
    long total = support(sentiment) + labelled(sentiment);
    return 2.0 * count(sentiment, sentiment) / Math.max(1, total);
  }

  /** Returns the mean of a measure over the classes that have tweets. */
  double macro(ToDoubleFunction<Sentiment> measure) {
    return present().mapToDouble(measure).average().orElseThrow();
  }

  /** Returns the mean of a measure of classes over the tweets. */
  double micro(ToDoubleFunction<Sentiment> measure) {
    return present().mapToDouble(c -> support(c) * measure.applyAsDouble(c)).sum()
        / present().mapToLong(this::support).sum();
  }

  /** Returns how many steps of the scale the labels of a class's tweets are off, on average. */
  double absoluteError(Sentiment truth) {
    int row = scale.indexOf(truth);
    double[] steps = Vectors.of(scale.size(), i -> (double) counts[row][i] * Math.abs(i - row));
    return Vectors.sum(steps) / support(truth);
  }

  private long labelled(Sentiment label) {
    return scale.classes().stream().mapToLong(truth -> count(truth, label)).sum();
  }

  private Stream<Sentiment> present() {
    return scale.classes().stream().filter(c -> support(c) > 0);
  }
}
