package io.tweetsentiment.stats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.hipparchus.util.MathArrays;

/** Every tweet's likelihood under each class, and the class mix that makes them all likeliest. */
final class Mixture {
  private static final int MOST_ROUNDS = 5_000;
  private static final double TOLERANCE = 1e-8;
  private static final int BLOCK = 4096;

  private final int classes;

  /** Tweet after tweet, in blocks, so that growing never copies more than one. */
  private final List<double[]> blocks = new ArrayList<>();

  private double[] last = new double[0];
  private int used;

  Mixture(int classes) {
    this.classes = classes;
  }

  void add(double[] likelihoods) {
    if (used == BLOCK * classes) {
      blocks.add(last);
      last = new double[used];
      used = 0;
    } else if (used == last.length) {
      last = Arrays.copyOf(last, Math.max(classes, 2 * used));
    }
    System.arraycopy(likelihoods, 0, last, used, classes);
    used += classes;
  }

  /** Runs expectation maximisation from a mix in which every class has a share. */
  double[] likeliest(double[] start) {
    double[] mix = start;
    for (int round = 0; round < MOST_ROUNDS; round++) {
      double[] next = step(mix);
      if (MathArrays.distanceInf(next, mix) < TOLERANCE) {
        return next;
      }
      mix = next;
    }
    return mix;
  }

  private double[] step(double[] mix) {
    double[] sums = new double[classes];
    for (double[] block : blocks) {
      addRatios(block, block.length, mix, sums);
    }
    addRatios(last, used, mix, sums);
    return Vectors.normalized(MathArrays.ebeMultiply(sums, mix));
  }

  private void addRatios(double[] block, int end, double[] mix, double[] sums) {
    for (int start = 0; start < end; start += classes) {
      double total = 0;
      for (int c = 0; c < classes; c++) {
        total += mix[c] * block[start + c];
      }
      double weight = 1 / total;
      for (int c = 0; c < classes; c++) {
        sums[c] += weight * block[start + c];
      }
    }
  }
}
