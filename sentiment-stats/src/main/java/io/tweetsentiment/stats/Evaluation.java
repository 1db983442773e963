package io.tweetsentiment.stats;

import io.tweetsentiment.api.Calibration;
import io.tweetsentiment.api.Decision;
import io.tweetsentiment.api.LabelledTweet;
import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.Sentiment;
import io.tweetsentiment.api.SentimentClassifier;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Predictions scored against labels, by the measures of SemEval Task 4. Labels are scored over all
 * tweets together, and shares per topic. Immutable.
 */
public final class Evaluation {
  private final Scale scale;
  private final Decision decision;
  private final @Nullable Calibration calibration;
  private final List<Case> cases;
  private final ConfusionMatrix confusion;

  private Evaluation(
      Scale scale, List<Case> cases, Decision decision, @Nullable Calibration calibration) {
    this.scale = scale;
    this.decision = decision;
    this.calibration = calibration;
    this.cases = cases;
    this.confusion = new ConfusionMatrix(scale, cases, decision.rule(calibration));
  }

  /**
   * Classifies tweets and scores the answers; see {@link #of(List, List, Decision, Calibration)}.
   */
  public static Evaluation of(
      SentimentClassifier classifier, List<LabelledTweet> gold, Decision decision) {
    Calibration calibration = classifier.calibration().orElse(null);
    return of(gold, Batches.classify(classifier, gold), decision, calibration);
  }

  /** Scores the likeliest labels of predictions that have no calibration. */
  public static Evaluation of(List<LabelledTweet> gold, List<Prediction> predictions) {
    return of(gold, predictions, Decision.LIKELIEST, null);
  }

  /**
   * Scores predictions.
   *
   * @param calibration the one that the predictions already reflect, if any
   * @throws IllegalArgumentException if there are no tweets, the lists differ in length, a label is
   *     not on the predictions' scale, or the decision needs a calibration and there is none
   */
  public static Evaluation of(
      List<LabelledTweet> gold,
      List<Prediction> predictions,
      Decision decision,
      @Nullable Calibration calibration) {
    Batches.checkPaired(gold, predictions);
    if (gold.isEmpty()) {
      throw new IllegalArgumentException("There are no labelled tweets to evaluate on.");
    }
    Scale scale = predictions.get(0).scale();
    return new Evaluation(scale, Case.pair(scale, gold, predictions), decision, calibration);
  }

  /** Returns the scale of the predictions. */
  public Scale scale() {
    return scale;
  }

  /** Returns the rule that chose the labels. Shares and calibration do not depend on it. */
  public Decision decision() {
    return decision;
  }

  /** Returns the number of tweets. */
  public int count() {
    return cases.size();
  }

  /** Returns the counts, with precision, recall and F1 per class. */
  public ConfusionMatrix confusion() {
    return confusion;
  }

  /** Returns the mean recall of the classes that have tweets: the main measure of A and B. */
  public double macroRecall() {
    return confusion.macro(confusion::recall);
  }

  /** Returns the mean F1 of the classes other than neutral. */
  public double polarF1() {
    return scale.classes().stream()
        .filter(c -> c != Sentiment.NEUTRAL)
        .mapToDouble(confusion::f1)
        .average()
        .orElseThrow();
  }

  /** Returns the share of labels that are right. */
  public double accuracy() {
    return confusion.micro(confusion::recall);
  }

  /** Returns MAE^M, the main measure of C: steps of the scale off, averaged over true classes. */
  public double macroAbsoluteError() {
    return confusion.macro(confusion::absoluteError);
  }

  /** Returns MAE^mu: steps of the scale off, averaged over tweets. */
  public double microAbsoluteError() {
    return confusion.micro(confusion::absoluteError);
  }

  /** Returns those of ten equal ranges of confidence that have tweets, in ascending order. */
  public List<ReliabilityBin> reliability() {
    return ReliabilityBin.of(scale, cases);
  }

  /** Returns the mean gap between confidence and accuracy in the {@link #reliability()} bins. */
  public double calibrationError() {
    return reliability().stream()
            .mapToDouble(bin -> bin.count() * Math.abs(bin.confidence() - bin.accuracy()))
            .sum()
        / count();
  }

  /**
   * Scores a method's shares for each topic, as in D and E. Tweets without a topic form one group.
   *
   * @throws IllegalArgumentException if the method needs a calibration and there is none, or no
   *     tweet has anything to read
   */
  public ShareEvaluation shares(QuantificationMethod method) {
    return ShareEvaluation.of(Aggregator.of(method, scale, calibration), Case.byTopic(cases));
  }

  /**
   * Scores every method that can be used, on the real topics and on the same shifted samples.
   *
   * @param seed decides the samples
   * @throws IllegalArgumentException if no tweet has anything to read
   */
  public List<MethodComparison> compareMethods(long seed) {
    Map<String, List<Case>> samples = MethodComparison.shiftedSamples(scale, cases, seed);
    return Arrays.stream(QuantificationMethod.values())
        .filter(method -> calibration != null || !method.needsCalibration())
        .map(
            method ->
                new MethodComparison(
                    shares(method),
                    ShareEvaluation.of(Aggregator.of(method, scale, calibration), samples)))
        .toList();
  }
}
