package io.tweetsentiment.stats;

import io.tweetsentiment.api.Calibration.ShareCorrection;
import io.tweetsentiment.api.Scale;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.hipparchus.util.MathArrays;

/**
 * Fits the standard quantifier to calibrated held-out predictions. A few dozen topics cannot settle
 * much, so each parameter starts from a usual value that suits the classifier's accuracy, and the
 * topics move it. The constants come from cross-validation on SemEval's topics from before 2017.
 *
 * <p>Sharpening and gain do much the same, and the topics cannot tell them apart. So one strength
 * sets both: from 0, the plain average, it first turns up the sharpening and then the gain.
 */
final class ShareFit {
  private static final int SMALLEST_TOPIC = 10;

  private static final double STRENGTH_OF_SHARPENING = 0.3;
  private static final double USUAL_STRENGTH_ON_TWO_POINTS = 0.6;

  /** Lower, since a shift in what is called neutral is mostly in the labels and not in the text. */
  private static final double USUAL_STRENGTH = 0.5;

  private static final double STRENGTH_DEVIATION = 0.2;
  private static final double HIGHEST_STRENGTH = 1.3;
  private static final double STRENGTH_STEP = 0.01;

  /** The spread of a classifier that knows nothing, for a class that has half of the tweets. */
  private static final double BLIND_SPREAD = 0.2;

  /** How many topics the usual spread counts for. */
  private static final double USUAL_SPREAD_WEIGHT = 5;

  /**
   * Errors are larger on topics of a later time than on held-out ones, which have the training
   * data's time and annotators.
   */
  private static final double NEW_TOPIC_MARGIN = 1.4;

  /** Lower, since much of the error there is over what is neutral, which held-out topics show. */
  private static final double NEW_TOPIC_MARGIN_ON_THREE_POINTS = 1.2;

  /** The variance between topics by which a small topic is weighed against a large one. */
  private static final double TYPICAL_VARIANCE = 0.01;

  private record Topic(List<Double> truth, Tally tally) {
    static Topic of(Scale scale, List<Case> cases) {
      return new Topic(Case.shares(scale, cases), Case.tally(scale, cases));
    }

    /** Near 1 for a large topic, and less where chance explains most of an error. */
    double weight() {
      return TYPICAL_VARIANCE
          / (TYPICAL_VARIANCE + StandardEstimator.chanceVariance(tally.count()));
    }
  }

  private final Scale scale;
  private final List<Double> prior;
  private final Tally all;
  private final List<Tally> classes;
  private final List<Topic> topics;

  /** From 0 without held-out tweets, which leaves the plain average, to 1 with many. */
  private final double trust;

  ShareFit(Scale scale, List<Case> calibrated, List<Double> prior) {
    this.scale = scale;
    this.prior = prior;
    all = Case.tally(scale, calibrated);
    classes = Case.byClass(scale, calibrated).stream().map(c -> Case.tally(scale, c)).toList();
    topics =
        Case.byTopic(calibrated).values().stream()
            .filter(cases -> !cases.get(0).topic().isEmpty() && cases.size() >= SMALLEST_TOPIC)
            .map(cases -> Topic.of(scale, cases))
            .toList();
    trust = all.count() / (all.count() + Calibrations.PRIOR_WEIGHT);
  }

  ShareCorrection correction() {
    StandardEstimator estimator = estimator(strength());
    ShareCorrection fitted = estimator.correction();
    double[] spread = Vectors.of(scale.size(), c -> spread(estimator, c));
    return new ShareCorrection(
        fitted.sharpening(), fitted.gain(), fitted.centre(), Vectors.toList(spread));
  }

  /**
   * A topic changes the words as well as the mix, so it needs less correction than a pure change of
   * mix does. That is the ceiling, and it is 0 for a classifier that makes no errors.
   */
  private double strength() {
    double ceiling = best(HIGHEST_STRENGTH, s -> errorOnShiftedMixes(estimator(s)));
    double usual = scale == Scale.TWO_POINT ? USUAL_STRENGTH_ON_TWO_POINTS : USUAL_STRENGTH;
    double expected = trust * Math.min(usual, 2 * ceiling / 3);
    double evidence = topics.stream().mapToDouble(Topic::weight).sum();
    return best(
        ceiling,
        s ->
            evidence * Math.log(errorOnTopics(estimator(s)) + 1e-9)
                + Math.pow((s - expected) / STRENGTH_DEVIATION, 2));
  }

  /** Returns the squared error on the mixes that lie half-way from the prior to each class. */
  private double errorOnShiftedMixes(StandardEstimator estimator) {
    double[] centre = Vectors.of(estimator.correction().centre());
    double sharpening = estimator.correction().sharpening();
    double error = 0;
    for (int c = 0; c < scale.size(); c++) {
      if (classes.get(c).count() > 0) {
        double[] only = new double[scale.size()];
        only[c] = 1;
        double[] average = StandardEstimator.average(classes.get(c), sharpening);
        double[] shares = estimator.corrected(Vectors.between(centre, average, 0.5));
        double[] truth = Vectors.between(Vectors.of(prior), only, 0.5);
        error += Math.pow(MathArrays.distance(shares, truth), 2);
      }
    }
    return error;
  }

  private double errorOnTopics(StandardEstimator estimator) {
    return topics.stream()
        .mapToDouble(
            t ->
                t.weight()
                    * ShareEstimate.kld(
                        Vectors.of(t.truth), estimator.shares(t.tally), t.tally.count()))
        .sum();
  }

  /** Returns the error of a class's share that chance does not explain, on the arcsine scale. */
  private double spread(StandardEstimator estimator, int c) {
    double excess = 0;
    double weights = USUAL_SPREAD_WEIGHT;
    for (Topic topic : topics) {
      double error =
          StandardEstimator.angle(estimator.shares(topic.tally)[c])
              - StandardEstimator.angle(topic.truth.get(c));
      double weight = topic.weight() * topic.weight();
      excess += weight * (error * error - StandardEstimator.chanceVariance(topic.tally.count()));
      weights += weight;
    }
    double variance =
        (Math.max(0, excess) + USUAL_SPREAD_WEIGHT * Math.pow(usualSpread(c), 2)) / weights;
    // The calibration itself rests on a sample, whose error no later tweet averages out.
    return (scale == Scale.THREE_POINT ? NEW_TOPIC_MARGIN_ON_THREE_POINTS : NEW_TOPIC_MARGIN)
        * Math.sqrt(variance + StandardEstimator.chanceVariance(all.count() + 1));
  }

  /** A topic misleads a classifier in so far as it is unsure, and less about a rare class. */
  private double usualSpread(int c) {
    double share = prior.get(c);
    Tally own = classes.get(c);
    double recognised = (own.sums(Tally.Sum.PROBABILITIES)[c] + share) / (own.count() + 1);
    double unexplained = Math.min(1, (1 - recognised) / (1 - share));
    return BLIND_SPREAD * unexplained * Math.pow(4 * share * (1 - share), 0.25);
  }

  /** Returns the estimator of some strength, as yet with no spread. */
  private StandardEstimator estimator(double strength) {
    double sharpening = Math.min(1, strength / STRENGTH_OF_SHARPENING);
    double gain = 1 + Math.max(0, strength - STRENGTH_OF_SHARPENING);
    double[] usual = Vectors.of(prior);
    double[] seen = averageAtPrior(sharpening);
    List<Double> centre = Vectors.toList(Vectors.between(usual, seen, trust));
    List<Double> noSpread = Collections.nCopies(scale.size(), 0.0);
    return new StandardEstimator(prior, new ShareCorrection(sharpening, gain, centre, noSpread));
  }

  /**
   * Returns the average prediction of the held-out tweets, were their classes mixed as the prior.
   */
  private double[] averageAtPrior(double sharpening) {
    double[] usual = Vectors.of(prior);
    double[] mixed = new double[scale.size()];
    for (int c = 0; c < scale.size(); c++) {
      Tally own = classes.get(c);
      double[] average = own.count() == 0 ? usual : StandardEstimator.average(own, sharpening);
      for (int answer = 0; answer < mixed.length; answer++) {
        mixed[answer] += usual[c] * average[answer];
      }
    }
    return mixed;
  }

  /** Returns the strength up to a limit with the least loss; of equals, the lowest. */
  private static double best(double highest, DoubleUnaryOperator loss) {
    return IntStream.rangeClosed(0, (int) Math.round(highest / STRENGTH_STEP))
        .mapToObj(step -> step * STRENGTH_STEP)
        .map(strength -> Map.entry(strength, loss.applyAsDouble(strength)))
        .min(Map.Entry.comparingByValue())
        .orElseThrow()
        .getKey();
  }
}
