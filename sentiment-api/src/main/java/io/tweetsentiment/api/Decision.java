package io.tweetsentiment.api;

import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A rule that turns probabilities into one label. */
public enum Decision {
  /** The likeliest class, {@link Prediction#label()}: right for the most tweets. */
  LIKELIEST,
  /**
   * Treats every class as equally common, by dividing out the calibration's prior, and takes the
   * likeliest class or, on five points, the median. Macro-averaged measures reward this. A tweet
   * with nothing to read keeps its likeliest class.
   */
  BALANCED;

  /**
   * Returns this rule for a classifier's predictions.
   *
   * @throws IllegalArgumentException if it needs a calibration and the classifier has none
   */
  public Function<Prediction, Sentiment> rule(SentimentClassifier classifier) {
    return rule(classifier.calibration().orElse(null));
  }

  /**
   * Returns this rule for predictions that reflect a calibration.
   *
   * @throws IllegalArgumentException if it needs a calibration and there is none
   */
  public Function<Prediction, Sentiment> rule(@Nullable Calibration calibration) {
    if (this == LIKELIEST) {
      return Prediction::label;
    }
    if (calibration == null) {
      throw new IllegalArgumentException(
          "The balanced decision needs a calibration, and the classifier has none. Fit one with"
              + " Calibrations.calibrate(classifier, labelledTweets).");
    }
    return prediction -> balanced(prediction, calibration);
  }

  /** Returns the label of one prediction; see {@link #rule(Calibration)}. */
  public Sentiment apply(Prediction prediction, @Nullable Calibration calibration) {
    return rule(calibration).apply(prediction);
  }

  private static Sentiment balanced(Prediction prediction, Calibration calibration) {
    double[] weights = calibration.probabilitiesOf(prediction);
    if (prediction.isEmpty()) {
      return prediction.label();
    }
    double total = 0;
    for (int i = 0; i < weights.length; i++) {
      weights[i] /= calibration.prior().get(i);
      total += weights[i];
    }
    for (int i = 0; i < weights.length; i++) {
      weights[i] /= total;
    }
    Scale scale = prediction.scale();
    return scale == Scale.FIVE_POINT
        ? scale.classes().get(median(weights))
        : Prediction.of(scale, weights).label();
  }

  private static int median(double[] probabilities) {
    int index = 0;
    for (double below = probabilities[0]; below < 0.5; below += probabilities[index]) {
      index++;
    }
    return index;
  }

  /** Returns the name used on the command line, such as {@code balanced}. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
