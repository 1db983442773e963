package io.tweetsentiment.stats;

import io.tweetsentiment.api.Calibration.ShareCorrection;
import io.tweetsentiment.api.Scale;
import java.util.Collections;
import java.util.List;

/** Fits the standard quantifier to held-out topics. */
final class ShareFit {
  private static final double GAIN = 1.3;
  private static final double USUAL_SPREAD = 0.08;
  private static final double USUAL_WEIGHT = 5;

  private ShareFit() {}

  static ShareCorrection unfitted(List<Double> prior) {
    return new ShareCorrection(0, GAIN, prior, Collections.nCopies(prior.size(), USUAL_SPREAD));
  }

  static ShareCorrection fit(Scale scale, List<Case> calibrated, List<Double> prior) {
    StandardEstimator estimator = new StandardEstimator(prior, unfitted(prior));
    double[] squares = Vectors.of(scale.size(), c -> USUAL_WEIGHT * USUAL_SPREAD * USUAL_SPREAD);
    double weight = USUAL_WEIGHT;
    for (List<Case> topic : Case.byTopic(calibrated).values()) {
      if (topic.size() >= 20 && !topic.get(0).topic().isEmpty()) {
        double[] truth = Vectors.normalized(Case.counts(scale, topic));
        double[] shares = estimator.shares(Case.tally(scale, topic));
        for (int c = 0; c < truth.length; c++) {
          double error = Math.asin(Math.sqrt(truth[c])) - Math.asin(Math.sqrt(shares[c]));
          squares[c] += error * error;
        }
        weight++;
      }
    }
    double topics = weight;
    double[] spread = Vectors.of(squares.length, c -> Math.sqrt(squares[c] / topics));
    return new ShareCorrection(0, GAIN, prior, Vectors.toList(spread));
  }
}
