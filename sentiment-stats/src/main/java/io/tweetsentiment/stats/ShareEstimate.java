package io.tweetsentiment.stats;

import io.tweetsentiment.api.Prevalence;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/**
 * The estimated shares of one topic or sample beside the true ones, with the measures of SemEval's
 * subtasks D and E. For all of them 0 is perfect.
 *
 * @param name the topic; empty for the tweets without one
 * @param count the number of labelled tweets
 * @param truth their shares, from most negative to most positive
 */
public record ShareEstimate(String name, long count, List<Double> truth, Prevalence estimate) {
  /**
   * Creates a comparison.
   *
   * @throws IllegalArgumentException unless there are tweets, and as many true shares as estimated
   */
  public ShareEstimate {
    truth = List.copyOf(truth);
    if (count < 1 || !estimate.hasData() || truth.size() != estimate.shares().size()) {
      throw new IllegalArgumentException(
          "The shares %s of %s tweets cannot be compared with: %s."
              .formatted(truth, count, estimate));
    }
  }

  /** Returns the Kullback-Leibler divergence (KLD), with half a tweet added to every class. */
  public double kld() {
    return kld(Vectors.of(truth), Vectors.of(estimate.shares()), count);
  }

  static double kld(double[] truth, double[] estimate, long count) {
    double[] p = smoothed(truth, count);
    double[] q = smoothed(estimate, count);
    return Vectors.sum(Vectors.of(p.length, c -> p[c] * Math.log(p[c] / q[c])));
  }

  /** Returns the mean over classes of the difference in share (AE). */
  public double absoluteError() {
    return mean(c -> Math.abs(estimated(c) - truth.get(c)));
  }

  /** Returns the mean difference as a fraction of the true share (RAE), smoothed as for KLD. */
  public double relativeAbsoluteError() {
    double[] p = smoothed(Vectors.of(truth), count);
    double[] q = smoothed(Vectors.of(estimate.shares()), count);
    return mean(c -> Math.abs(q[c] - p[c]) / p[c]);
  }

  /** Returns the earth mover's distance (EMD), in steps of the scale. */
  public double emd() {
    double carried = 0;
    double distance = 0;
    for (int c = 0; c < truth.size() - 1; c++) {
      carried += estimated(c) - truth.get(c);
      distance += Math.abs(carried);
    }
    return distance;
  }

  private double estimated(int index) {
    return estimate.shares().get(index);
  }

  private static double[] smoothed(double[] shares, long count) {
    return Vectors.normalized(Vectors.of(shares.length, c -> shares[c] + 0.5 / count));
  }

  private double mean(IntToDoubleFunction term) {
    return Vectors.sum(Vectors.of(truth.size(), term)) / truth.size();
  }
}
