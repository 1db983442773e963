package io.tweetsentiment.stats;

import io.tweetsentiment.api.Calibration;
import io.tweetsentiment.api.Calibration.HeldOutClass;
import io.tweetsentiment.api.LabelledSet;
import io.tweetsentiment.api.LabelledTweet;
import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.api.Tweet;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Fits a {@link Calibration} to labelled tweets that the classifier was not trained on. */
public final class Calibrations {
  /** How many held-out tweets the training prior counts for. */
  static final double PRIOR_WEIGHT = 50;

  /** The least share that a class is taken to have, so that dividing by it stays sane. */
  private static final double RAREST = 1e-3;

  private static final int MOST_EXAMPLES_PER_CLASS = 500;
  private static final int MOST_EXAMPLE_VALUES = 6000;

  private Calibrations() {}

  /**
   * Returns a classifier that calibrates another's answers, and offers the calibration to decisions
   * and quantifiers. Closing it closes the other.
   *
   * @param heldOut a random sample of the tweets that it will meet, best some thousands in 20 or
   *     more topics. Labels are {@link Scale#place placed} on the classifier's scale.
   * @throws IllegalArgumentException if no tweet has a place on the scale
   */
  public static SentimentClassifier calibrate(
      SentimentClassifier classifier, List<LabelledTweet> heldOut) {
    Scale scale = classifier.scale();
    List<LabelledTweet> placed = LabelledSet.of("held-out", heldOut).on(scale).tweets();
    if (placed.isEmpty()) {
      throw new IllegalArgumentException(
          "Calibrating needs tweets with the labels %s, and there are none."
              .formatted(scale.classes()));
    }
    List<Prediction> raw = Batches.classify(classifier, placed);
    // The training prior is unknown, and the mean answer is the best sign of it.
    double[] answers =
        Case.tally(scale, Case.pair(scale, placed, raw)).sums(Tally.Sum.PROBABILITIES);
    double[] prior = Vectors.of(answers.length, c -> answers[c] + PRIOR_WEIGHT / answers.length);
    return calibrated(classifier, fit(placed, raw, prior));
  }

  /**
   * Returns a classifier that applies a calibration, fitted earlier, to another's raw answers.
   * Closing it closes the other.
   *
   * @throws IllegalArgumentException if their scales differ
   */
  public static SentimentClassifier calibrated(SentimentClassifier raw, Calibration calibration) {
    Tally.checkScale(raw.scale(), calibration.scale());
    return new Calibrated(raw, calibration);
  }

  /**
   * Fits a calibration. The fewer the tweets, the less it changes; none at all is allowed.
   *
   * @param heldOut tweets with topics, without, or both; empty ones are ignored
   * @param raw the uncalibrated prediction for each
   * @param trainingPrior the share, or the count, of each class in the training data
   * @throws IllegalArgumentException if the lists differ in length, or the scales do not agree
   */
  public static Calibration fit(
      List<LabelledTweet> heldOut, List<Prediction> raw, double[] trainingPrior) {
    return fit(heldOut, raw, trainingPrior, false);
  }

  /**
   * Fits a calibration as {@link #fit} does, but one that never changes the likeliest class. It
   * only tempers the probabilities, and its prior is the class mix that they then carry.
   */
  public static Calibration fitKeepingLabels(
      List<LabelledTweet> heldOut, List<Prediction> raw, double[] trainingPrior) {
    return fit(heldOut, raw, trainingPrior, true);
  }

  private static Calibration fit(
      List<LabelledTweet> heldOut,
      List<Prediction> raw,
      double[] trainingPrior,
      boolean keepLabels) {
    Scale scale = Scale.ofPoints(trainingPrior.length);
    double[] trained = checkedPrior(trainingPrior);
    List<Case> cases =
        Case.pair(scale, heldOut, raw).stream().filter(c -> !c.prediction().isEmpty()).toList();
    double[] counts = Case.counts(scale, cases);
    double[] mix =
        Vectors.normalized(Vectors.of(counts.length, c -> counts[c] + PRIOR_WEIGHT * trained[c]));
    TemperatureScaling scaling = new TemperatureScaling(cases, trained, mix);
    List<Double> prior = Vectors.toList(keepLabels ? scaling.priorWithoutBiases() : mix);
    List<Double> biases =
        Vectors.toList(keepLabels ? new double[scale.size()] : scaling.biases(mix));
    Calibration draft =
        new Calibration(
            scale,
            prior,
            scaling.temperature(),
            biases,
            heldOutClasses(scale, List.of()),
            new ShareFit(scale, List.of(), prior).correction());
    List<Case> calibrated =
        cases.stream()
            .map(c -> new Case(c.topic(), c.truth(), draft.apply(c.prediction())))
            .toList();
    return new Calibration(
        scale,
        prior,
        scaling.temperature(),
        biases,
        heldOutClasses(scale, calibrated),
        new ShareFit(scale, calibrated, prior).correction());
  }

  static List<HeldOutClass> heldOutClasses(Scale scale, List<Case> cases) {
    return Case.byClass(scale, cases).stream().map(same -> heldOutClass(scale, same)).toList();
  }

  private static HeldOutClass heldOutClass(Scale scale, List<Case> cases) {
    int room = Math.min(MOST_EXAMPLES_PER_CLASS, MOST_EXAMPLE_VALUES / scale.size() / scale.size());
    int kept = Math.min(room, cases.size());
    // Evenly spaced in order of score, a few examples stand for all better than a random few.
    List<Prediction> sorted =
        cases.stream()
            .map(Case::prediction)
            .sorted(Comparator.comparingDouble(Prediction::score))
            .toList();
    List<Integer> examples =
        IntStream.range(0, kept)
            .mapToObj(i -> sorted.get((int) ((i + 0.5) * sorted.size() / kept)))
            .flatMapToDouble(prediction -> Arrays.stream(prediction.probabilities()))
            .mapToObj(probability -> (int) Math.round(1000 * probability))
            .toList();
    Tally tally = Case.tally(scale, cases);
    return new HeldOutClass(
        Arrays.stream(tally.sums(Tally.Sum.LABELS)).mapToObj(count -> (int) count).toList(),
        Vectors.toList(tally.sums(Tally.Sum.PROBABILITIES)),
        examples);
  }

  private static double[] checkedPrior(double[] weights) {
    double sum = Vectors.sum(weights);
    if (!(sum > 0 && Double.isFinite(sum)) || Arrays.stream(weights).anyMatch(w -> w < 0)) {
      throw new IllegalArgumentException(
          "A training prior has a share or a count per class, not %s."
              .formatted(Arrays.toString(weights)));
    }
    return Vectors.normalized(Vectors.of(weights.length, c -> Math.max(RAREST, weights[c] / sum)));
  }

  private record Calibrated(SentimentClassifier raw, Calibration fitted)
      implements SentimentClassifier {
    @Override
    public Scale scale() {
      return raw.scale();
    }

    @Override
    public List<Prediction> classifyAll(List<Tweet> tweets) {
      return raw.classifyAll(tweets).stream().map(fitted::apply).toList();
    }

    @Override
    public List<Prediction> classifyAll(List<Tweet> tweets, int cores) {
      return raw.classifyAll(tweets, cores).stream().map(fitted::apply).toList();
    }

    @Override
    public Optional<Calibration> calibration() {
      return Optional.of(fitted);
    }

    @Override
    public void close() {
      raw.close();
    }
  }
}
