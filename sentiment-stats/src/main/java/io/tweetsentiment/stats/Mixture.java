package io.tweetsentiment.stats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.hipparchus.util.MathArrays;

/** Every tweet's likelihood under each class, and the class mix that makes them all likeliest. */
final class Mixture {
  private static final int MOST_ROUNDS = 1_000;
  private static final double LONGEST_LEAP = 10_000;
  private static final double TOLERANCE = 1e-9;
  private static final int BLOCK = 4096;

  private final int classes;

  /** Tweet after tweet, in blocks, so that growing never copies more than one. */
  private final List<double[]> blocks = new ArrayList<>();

  private int size;

  Mixture(int classes) {
    this.classes = classes;
  }

  void add(double[] likelihoods) {
    int start = size % BLOCK * classes;
    if (start == 0) {
      blocks.add(new double[classes]);
    }
    int last = blocks.size() - 1;
    if (start == blocks.get(last).length) {
      blocks.set(last, Arrays.copyOf(blocks.get(last), 2 * start));
    }
    System.arraycopy(likelihoods, 0, blocks.get(last), start, classes);
    size++;
  }

  /**
   * Runs expectation maximisation from an even mix. Its steps shrink long before it arrives, so
   * every two are extrapolated (SQUAREM; Varadhan and Roland 2008).
   */
  double[] likeliest() {
    double[] mix = Vectors.of(classes, c -> 1.0 / classes);
    for (int round = 0; round < MOST_ROUNDS; round++) {
      double[] once = step(mix);
      if (MathArrays.distanceInf(once, mix) < TOLERANCE) {
        return once;
      }
      mix = step(leap(mix, once, step(once)));
    }
    return mix;
  }

  /** Returns a point further along the curve through three mixes that is likelier than the last. */
  private double[] leap(double[] start, double[] once, double[] twice) {
    double[] speed = MathArrays.ebeSubtract(once, start);
    double[] bend = MathArrays.ebeSubtract(MathArrays.ebeSubtract(twice, once), speed);
    double toBeat = logLikelihood(twice);
    double longest = Math.min(LONGEST_LEAP, MathArrays.safeNorm(speed) / MathArrays.safeNorm(bend));
    for (double length = longest; length > 1; length /= 2) {
      double t = length;
      double[] mix = Vectors.of(classes, c -> start[c] + 2 * t * speed[c] + t * t * bend[c]);
      // A share that reached 0 could never grow again.
      if (IntStream.range(0, classes).allMatch(c -> mix[c] >= twice[c] / 100)) {
        double[] candidate = Vectors.normalized(mix);
        if (logLikelihood(candidate) >= toBeat) {
          return candidate;
        }
      }
    }
    return twice;
  }

  private double[] step(double[] mix) {
    double[] sums = new double[classes];
    for (int tweet = 0; tweet < size; tweet++) {
      double[] block = blocks.get(tweet / BLOCK);
      int start = tweet % BLOCK * classes;
      double weight = 1 / likelihood(tweet, mix);
      for (int c = 0; c < classes; c++) {
        sums[c] += weight * block[start + c];
      }
    }
    return Vectors.normalized(MathArrays.ebeMultiply(sums, mix));
  }

  private double logLikelihood(double[] mix) {
    return IntStream.range(0, size).mapToDouble(tweet -> Math.log(likelihood(tweet, mix))).sum();
  }

  private double likelihood(int tweet, double[] mix) {
    double[] block = blocks.get(tweet / BLOCK);
    int start = tweet % BLOCK * classes;
    double total = 0;
    for (int c = 0; c < classes; c++) {
      total += mix[c] * block[start + c];
    }
    return total;
  }
}
