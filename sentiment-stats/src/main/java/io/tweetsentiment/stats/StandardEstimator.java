package io.tweetsentiment.stats;

import io.tweetsentiment.api.Calibration.ShareCorrection;
import io.tweetsentiment.api.Interval;
import java.util.ArrayList;
import java.util.List;
import org.hipparchus.special.Erf;

/** The default method: {@code prior * (average / centre)^gain}, scaled to sum to 1. */
record StandardEstimator(List<Double> prior, ShareCorrection correction)
    implements Estimator.FromSums {
  @Override
  public double[] shares(Tally tally) {
    double[] plain = tally.mean(Tally.Sum.PROBABILITIES);
    double[] sharp = tally.mean(Tally.Sum.SHARPENED);
    double[] weights = new double[plain.length];
    for (int c = 0; c < weights.length; c++) {
      double average = plain[c] + correction.sharpening() * (sharp[c] - plain[c]);
      weights[c] = prior.get(c) * Math.pow(average / correction.centre().get(c), correction.gain());
    }
    return Vectors.normalized(weights);
  }

  List<Interval> intervals(double[] shares, long count, double confidence) {
    double quantile = Math.sqrt(2) * Erf.erfInv(confidence);
    List<Interval> intervals = new ArrayList<>();
    for (int c = 0; c < shares.length; c++) {
      double reach =
          quantile * Math.hypot(correction.spread().get(c), 0.5 / Math.sqrt((double) count));
      double angle = Math.asin(Math.sqrt(shares[c]));
      intervals.add(new Interval(shareAt(angle - reach), shareAt(angle + reach), confidence));
    }
    return intervals;
  }

  private static double shareAt(double angle) {
    return Math.pow(Math.sin(Math.max(0, Math.min(Math.PI / 2, angle))), 2);
  }
}
