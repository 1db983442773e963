package io.tweetsentiment.stats;

import io.tweetsentiment.api.Calibration;
import io.tweetsentiment.api.Interval;
import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Prevalence;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.SentimentClassifier;
import java.util.List;
import java.util.Optional;
import org.hipparchus.util.MathArrays;
import org.jspecify.annotations.Nullable;

/**
 * Turns predictions into shares by one method. It classifies nothing, so one inference pass can
 * serve any number of aggregators. Immutable and thread-safe.
 */
public final class Aggregator {
  private static final double DEFAULT_CONFIDENCE = 0.9;
  private static final String HOW_TO_CALIBRATE =
      "Fit one with Calibrations.calibrate(classifier, labelledTweets).";

  /** An estimator, with the reason if it stands in for another. */
  private record Choice(Estimator estimator, Optional<String> fallback) {
    static Choice of(Estimator estimator) {
      return new Choice(estimator, Optional.empty());
    }

    static Choice mean(Tally.Sum sum) {
      return of((Estimator.FromSums) tally -> tally.mean(sum));
    }

    static Choice instead(Tally.Sum sum, String reason) {
      String done = sum == Tally.Sum.LABELS ? "Labels were counted" : "Probabilities were averaged";
      return new Choice(mean(sum).estimator, Optional.of(done + " instead, because " + reason));
    }
  }

  private final QuantificationMethod method;
  private final Scale scale;
  private final Choice choice;
  private final double confidence;

  private Aggregator(QuantificationMethod method, Scale scale, Choice choice, double confidence) {
    this.method = method;
    this.scale = scale;
    this.choice = choice;
    this.confidence = confidence;
  }

  /**
   * Returns an aggregator for a classifier's predictions. It keeps no hold on the classifier.
   *
   * @throws IllegalArgumentException if the method needs a calibration and there is none
   */
  public static Aggregator of(QuantificationMethod method, SentimentClassifier classifier) {
    return of(method, classifier.scale(), classifier.calibration().orElse(null));
  }

  /**
   * Returns an aggregator for predictions that already reflect a calibration, if there is one.
   *
   * @throws IllegalArgumentException if the method needs a calibration and there is none
   */
  public static Aggregator of(
      QuantificationMethod method, Scale scale, @Nullable Calibration calibration) {
    if (calibration != null) {
      Tally.checkScale(scale, calibration.scale());
    }
    Choice choice = calibration == null ? uncalibrated(method) : calibrated(method, calibration);
    return new Aggregator(method, scale, choice, DEFAULT_CONFIDENCE);
  }

  /**
   * Returns an aggregator whose intervals have another confidence than 0.9.
   *
   * @throws IllegalArgumentException unless it is above 0 and below 1
   */
  public Aggregator withConfidence(double confidence) {
    if (!(confidence > 0 && confidence < 1)) {
      throw new IllegalArgumentException(
          "Confidence is above 0 and below 1, such as 0.95, not " + confidence + ".");
    }
    return new Aggregator(method, scale, choice, confidence);
  }

  /** Returns the method that was asked for. */
  public QuantificationMethod method() {
    return method;
  }

  /** Returns the scale of the predictions and the shares. */
  public Scale scale() {
    return scale;
  }

  /** Returns an empty accumulator, to be given predictions one at a time. */
  public Accumulator start() {
    return new Accumulator();
  }

  /** Returns the shares among predictions, leaving out the empty ones. */
  public Prevalence aggregate(Iterable<Prediction> predictions) {
    Accumulator accumulator = start();
    predictions.forEach(accumulator::add);
    return accumulator.prevalence();
  }

  /**
   * Returns the shares in a tally.
   *
   * @throws IllegalStateException unless the method {@link QuantificationMethod#needsOnlySums()}
   */
  public Prevalence aggregate(Tally tally) {
    Tally.checkScale(scale, tally.scale());
    if (!method.needsOnlySums()) {
      throw new IllegalStateException(
          "The method %s needs every prediction, and a tally has only sums. Use standard."
              .formatted(method));
    }
    return prevalence(tally, new Mixture(scale.size()));
  }

  /** The predictions of one group of tweets, as far as the method needs them. Not thread-safe. */
  public final class Accumulator {
    private final Tally tally = new Tally(scale);
    private final Mixture mixture = new Mixture(scale.size());

    private Accumulator() {}

    /** Adds a prediction. An empty one is counted apart, and moves no share. */
    public void add(Prediction prediction) {
      tally.add(prediction);
      if (choice.estimator instanceof Estimator.FromLikelihoods model && !prediction.isEmpty()) {
        mixture.add(model.likelihoods(prediction.probabilities()));
      }
    }

    /** Returns a copy of the sums so far, with the counts of empty and unknown tweets. */
    public Tally tally() {
      return new Tally(scale).merge(tally);
    }

    /** Returns the shares so far. */
    public Prevalence prevalence() {
      return Aggregator.this.prevalence(tally, mixture);
    }
  }

  private Prevalence prevalence(Tally tally, Mixture mixture) {
    if (tally.count() == 0) {
      return Prevalence.noData(scale);
    }
    double[] shares =
        choice.estimator instanceof Estimator.FromSums sums
            ? sums.shares(tally)
            : mixture.likeliest();
    shares = Vectors.normalized(shares);
    List<Interval> intervals =
        choice.estimator instanceof StandardEstimator standard
            ? standard.intervals(shares, tally.count(), confidence)
            : List.of();
    return new Prevalence(scale, tally.count(), Vectors.toList(shares), intervals, choice.fallback);
  }

  private static Choice uncalibrated(QuantificationMethod method) {
    return switch (method) {
      case STANDARD ->
          Choice.instead(
              Tally.Sum.PROBABILITIES, "the classifier has no calibration. " + HOW_TO_CALIBRATE);
      case CLASSIFY_AND_COUNT -> Choice.mean(Tally.Sum.LABELS);
      case PROBABILITY_AVERAGE -> Choice.mean(Tally.Sum.PROBABILITIES);
      default ->
          throw new IllegalArgumentException(
              "The method %s needs a calibration, and the classifier has none. %s"
                  .formatted(method, HOW_TO_CALIBRATE));
    };
  }

  private static Choice calibrated(QuantificationMethod method, Calibration calibration) {
    double[] prior = Vectors.of(calibration.prior());
    return switch (method) {
      case STANDARD -> Choice.of(new StandardEstimator(calibration.prior(), calibration.shares()));
      case CLASSIFY_AND_COUNT, PROBABILITY_AVERAGE -> uncalibrated(method);
      case ADJUSTED_COUNT -> adjusted(calibration, Tally.Sum.LABELS);
      case ADJUSTED_AVERAGE -> adjusted(calibration, Tally.Sum.PROBABILITIES);
      case EXPECTATION_MAXIMISATION ->
          Choice.of((Estimator.FromLikelihoods) p -> MathArrays.ebeDivide(p, prior));
      case KERNEL_DENSITY ->
          missingClass(calibration, Tally.Sum.PROBABILITIES)
              .orElseGet(() -> Choice.of(new KernelDensity(calibration)));
    };
  }

  private static Choice adjusted(Calibration calibration, Tally.Sum sum) {
    return missingClass(calibration, sum)
        .orElseGet(
            () -> {
              Adjustment adjustment = new Adjustment(calibration, sum);
              return adjustment.isSolvable()
                  ? Choice.of(adjustment)
                  : Choice.instead(sum, "the held-out answers do not tell all the classes apart.");
            });
  }

  private static Optional<Choice> missingClass(Calibration calibration, Tally.Sum sum) {
    Scale scale = calibration.scale();
    return scale.classes().stream()
        .filter(c -> calibration.heldOut().get(scale.indexOf(c)).examples().isEmpty())
        .findFirst()
        .map(c -> Choice.instead(sum, "the calibration data had no " + c + " tweet."));
  }
}
