package io.tweetsentiment.stats;

import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.Sentiment;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The tweets whose likeliest class had a probability in one range.
 *
 * @param confidence the mean of that probability
 * @param accuracy how often that class was right; equal to the confidence when well calibrated
 */
public record ReliabilityBin(
    double lower, double upper, long count, double confidence, double accuracy) {
  private static final int BINS = 10;

  /** Returns the bins that have tweets, in ascending order. */
  static List<ReliabilityBin> of(Scale scale, List<Case> cases) {
    long[] counts = new long[BINS];
    double[] confidence = new double[BINS];
    double[] right = new double[BINS];
    for (Case next : cases) {
      Sentiment label = next.prediction().label();
      double probability = next.prediction().probability(label);
      int bin = Math.min(BINS - 1, (int) (probability * BINS));
      counts[bin]++;
      confidence[bin] += probability;
      right[bin] += scale.indexOf(label) == next.truth() ? 1 : 0;
    }
    return IntStream.range(0, BINS)
        .filter(i -> counts[i] > 0)
        .mapToObj(
            i ->
                new ReliabilityBin(
                    (double) i / BINS,
                    (i + 1.0) / BINS,
                    counts[i],
                    confidence[i] / counts[i],
                    right[i] / counts[i]))
        .toList();
  }
}
