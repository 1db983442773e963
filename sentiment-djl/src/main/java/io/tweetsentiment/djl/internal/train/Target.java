package io.tweetsentiment.djl.internal.train;

import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.Sentiment;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What an example teaches.
 *
 * @param shares the label as a distribution over the scale's classes, times what it counts for
 * @param head the one head that it trains, or {@link #MAIN_HEADS}
 */
public record Target(Scale scale, List<Double> shares, int head) {
  /** Stands for all the heads that the finished model keeps. */
  public static final int MAIN_HEADS = -1;

  /** Returns the target of a plain label. */
  public static Target of(Scale scale, Sentiment label, int head) {
    return new Target(
        scale, scale.classes().stream().map(c -> c == label ? 1.0 : 0).toList(), head);
  }

  /** Returns this target with each class counting for so much. */
  Target weighted(double[] weights) {
    return new Target(
        scale,
        IntStream.range(0, weights.length).mapToObj(c -> weights[c] * shares.get(c)).toList(),
        head);
  }

  /** Returns the shares on a scale no finer than this one's; on two points, less the neutral. */
  public double[] on(Scale coarser) {
    double[] placed = new double[coarser.size()];
    for (int c = 0; c < scale.size(); c++) {
      double share = shares.get(c);
      coarser.place(scale.classes().get(c)).ifPresent(to -> placed[coarser.indexOf(to)] += share);
    }
    return placed;
  }
}
