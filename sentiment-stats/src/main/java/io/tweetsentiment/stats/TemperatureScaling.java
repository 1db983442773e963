package io.tweetsentiment.stats;

import io.tweetsentiment.api.Calibration;
import java.util.List;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.LUDecomposition;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealVector;
import org.hipparchus.util.MathArrays;

/**
 * Temperature scaling with a bias per class (Alexandari, Kundaje and Shrikumar 2020), fitted by
 * penalised likelihood so that a few tweets change little.
 *
 * <p>The fit is of the evidence alone: {@code logit = slope * log(raw / trainingPrior) + offset +
 * log(prior)}. So the result can be given any prior, and then carries that one.
 */
final class TemperatureScaling {
  /** The precision of the belief that the slope is 1 and the offsets are 0. */
  private static final double PENALTY = 4;

  private static final double RAREST = 1e-6;
  private static final int MOST_ROUNDS = 100;
  private static final double LOWEST_SLOPE = 0.01;
  private static final double HIGHEST_SLOPE = 10;

  private final int classes;
  private final double[] trainingPrior;
  private final double[] heldOutMix;
  private final List<Case> cases;
  private final double[][] evidence;

  /** The offsets, and last the slope. */
  private final RealVector neutral;

  private final RealVector fitted;

  TemperatureScaling(List<Case> cases, double[] trainingPrior, double[] heldOutMix) {
    this.classes = trainingPrior.length;
    this.trainingPrior = trainingPrior;
    this.heldOutMix = heldOutMix;
    this.cases = cases;
    this.evidence = cases.stream().map(this::evidenceOf).toArray(double[][]::new);
    this.neutral = new ArrayRealVector(classes).append(1);
    this.fitted = minimise();
  }

  double temperature() {
    return 1 / fitted.getEntry(classes);
  }

  /** Returns the biases with which calibrated probabilities carry a prior. */
  double[] biases(double[] prior) {
    return Vectors.of(
        classes,
        c -> fitted.getEntry(c) + Math.log(prior[c]) - Math.log(trainingPrior[c]) / temperature());
  }

  /** Returns the prior for which {@link #biases} are all equal, and so change nothing. */
  double[] priorWithoutBiases() {
    double[] atOne = biases(Vectors.of(classes, c -> 1));
    double[] prior = Vectors.softmax(Vectors.of(classes, c -> -atOne[c]));
    return Vectors.normalized(Vectors.of(classes, c -> Math.max(prior[c], RAREST)));
  }

  private double[] evidenceOf(Case held) {
    double[] raw = held.prediction().probabilities();
    return Vectors.of(
        classes,
        c -> Math.log(Math.max(raw[c], Calibration.SMALLEST_PROBABILITY) / trainingPrior[c]));
  }

  /** Newton's method, halving a step until it helps. The loss is convex. */
  private RealVector minimise() {
    RealVector at = neutral;
    double loss = loss(at);
    for (int round = 0; round < MOST_ROUNDS; round++) {
      RealVector step = newtonStep(at);
      while (step.getNorm() > 1e-7 && !(loss(at.subtract(step)) < loss)) {
        step = step.mapDivide(2);
      }
      if (step.getNorm() <= 1e-7) {
        break;
      }
      at = at.subtract(step);
      loss = loss(at);
    }
    return at;
  }

  private double loss(RealVector at) {
    if (at.getEntry(classes) < LOWEST_SLOPE || at.getEntry(classes) > HIGHEST_SLOPE) {
      return Double.POSITIVE_INFINITY;
    }
    double loss = PENALTY / 2 * Math.pow(at.getDistance(neutral), 2);
    for (int i = 0; i < evidence.length; i++) {
      loss -= Math.log(posterior(at, evidence[i])[cases.get(i).truth()]);
    }
    return loss;
  }

  private RealVector newtonStep(RealVector at) {
    double[] gradient = at.subtract(neutral).mapMultiply(PENALTY).toArray();
    double[][] hessian =
        MatrixUtils.createRealIdentityMatrix(classes + 1).scalarMultiply(PENALTY).getData();
    for (int i = 0; i < evidence.length; i++) {
      double[] x = evidence[i];
      double[] p = posterior(at, x);
      double mean = Vectors.sum(MathArrays.ebeMultiply(p, x));
      int truth = cases.get(i).truth();
      gradient[truth] -= 1;
      gradient[classes] += mean - x[truth];
      for (int c = 0; c < classes; c++) {
        gradient[c] += p[c];
        for (int d = 0; d < classes; d++) {
          hessian[c][d] += p[c] * ((c == d ? 1 : 0) - p[d]);
        }
        hessian[c][classes] += p[c] * (x[c] - mean);
        hessian[classes][c] = hessian[c][classes];
        hessian[classes][classes] += p[c] * (x[c] - mean) * (x[c] - mean);
      }
    }
    return new LUDecomposition(MatrixUtils.createRealMatrix(hessian))
        .getSolver()
        .solve(new ArrayRealVector(gradient));
  }

  private double[] posterior(RealVector at, double[] x) {
    double slope = at.getEntry(classes);
    return Vectors.softmax(
        Vectors.of(classes, c -> slope * x[c] + at.getEntry(c) + Math.log(heldOutMix[c])));
  }
}
