package io.tweetsentiment.stats;

import io.tweetsentiment.api.Calibration;

/** KDEy: a Gaussian kernel density of the held-out predictions of each true class. */
final class KernelDensity implements Estimator.FromLikelihoods {
  private static final double BANDWIDTH = 0.1;

  /** Per class, its predictions one after another. */
  private final double[][] examples;

  /** Creates the densities. No class may be missing. */
  KernelDensity(Calibration calibration) {
    examples =
        calibration.heldOut().stream()
            .map(held -> held.examples().stream().mapToDouble(value -> value / 1000.0).toArray())
            .toArray(double[][]::new);
  }

  @Override
  public double[] likelihoods(double[] probabilities) {
    return Vectors.normalized(
        Vectors.of(examples.length, c -> density(examples[c], probabilities)));
  }

  /** No two predictions are further apart than the root of 2, so no kernel underflows. */
  private static double density(double[] points, double[] at) {
    double sum = 0;
    for (int start = 0; start < points.length; start += at.length) {
      double squared = 0;
      for (int i = 0; i < at.length; i++) {
        double gap = points[start + i] - at[i];
        squared += gap * gap;
      }
      sum += Math.exp(-squared / (2 * BANDWIDTH * BANDWIDTH));
    }
    return sum / points.length;
  }
}
