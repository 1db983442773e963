package io.tweetsentiment.stats;

import io.tweetsentiment.api.Calibration.ShareCorrection;
import io.tweetsentiment.api.Interval;
import java.util.ArrayList;
import java.util.List;
import org.hipparchus.special.Erf;

/**
 * The default method and its intervals.
 *
 * <p>Each prediction leans towards the prior, so their average does too, and more than it should
 * when the tweets share a topic. The correction is {@code prior * (average / centre)^gain}, scaled
 * to sum to 1.
 */
record StandardEstimator(List<Double> prior, ShareCorrection correction)
    implements Estimator.FromSums {
  /** The part of a label's variance that its prediction leaves unexplained, as a rule. */
  private static final double UNEXPLAINED = 0.7;

  /** Near this many tweets a normal curve understates how far a share can fall by chance. */
  private static final double HANDFUL = 3;

  /** With this many other tweets per class, the correction applies by half. */
  private static final double HALF_WAY = 2;

  /** A lone tweet has no others to say what its topic is like, and keeps its probabilities. */
  @Override
  public double[] shares(Tally tally) {
    double[] plain = tally.mean(Tally.Sum.PROBABILITIES);
    double[] corrected = corrected(average(tally, correction.sharpening()));
    double others = tally.count() - 1.0;
    return Vectors.between(plain, corrected, others / (others + HALF_WAY * plain.length));
  }

  static double[] average(Tally tally, double sharpening) {
    return Vectors.between(
        tally.mean(Tally.Sum.PROBABILITIES), tally.mean(Tally.Sum.SHARPENED), sharpening);
  }

  /** Returns the shares of very many tweets with this average. */
  double[] corrected(double[] average) {
    List<Double> centre = correction.centre();
    return Vectors.normalized(
        Vectors.of(
            average.length,
            c -> prior.get(c) * Math.pow(average[c] / centre.get(c), correction.gain())));
  }

  /**
   * Returns intervals that are symmetric on the arcsine scale. There an error is about as large at
   * any share, and 0 and 1 are within reach.
   */
  List<Interval> intervals(double[] shares, long count, double confidence) {
    double quantile = Math.sqrt(2) * Erf.erfInv(confidence);
    List<Interval> intervals = new ArrayList<>();
    for (int c = 0; c < shares.length; c++) {
      double spread = correction.spread().get(c);
      double reach = quantile * Math.sqrt(spread * spread + chanceVariance(count));
      double lower = shareAt(angle(shares[c]) - reach);
      double upper = shareAt(angle(shares[c]) + reach);
      // A labelled share is a whole number of tweets, so each end takes in the nearest such.
      intervals.add(
          new Interval(
              Math.min(lower, Math.rint(lower * count) / count),
              Math.max(upper, Math.rint(upper * count) / count),
              confidence));
    }
    return intervals;
  }

  /** Returns the variance, on the arcsine scale, that comes of having only so many tweets. */
  static double chanceVariance(long count) {
    return UNEXPLAINED / 4 / count * (1 + HANDFUL / count);
  }

  static double angle(double share) {
    return Math.asin(Math.sqrt(Math.min(1, share)));
  }

  private static double shareAt(double angle) {
    double sine = Math.sin(Math.max(0, Math.min(Math.PI / 2, angle)));
    return sine * sine;
  }
}
