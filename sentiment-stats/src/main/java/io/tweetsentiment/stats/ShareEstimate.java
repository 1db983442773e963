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
    return sum(c -> smooth(truth.get(c)) * Math.log(smooth(truth.get(c)) / smooth(estimated(c))));
  }

  /** Returns the mean over classes of the difference in share (AE). */
  public double absoluteError() {
    return sum(c -> Math.abs(estimated(c) - truth.get(c))) / truth.size();
  }

  /** Returns the mean difference as a fraction of the true share (RAE), smoothed as for KLD. */
  public double relativeAbsoluteError() {
    return sum(c -> Math.abs(smooth(estimated(c)) / smooth(truth.get(c)) - 1)) / truth.size();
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

  private double smooth(double share) {
    double epsilon = 0.5 / count;
    return (share + epsilon) / (1 + truth.size() * epsilon);
  }

  private double sum(IntToDoubleFunction term) {
    return Vectors.sum(Vectors.of(truth.size(), term));
  }
}
