package io.tweetsentiment.stats;

import io.tweetsentiment.api.Calibration;
import java.util.BitSet;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.QRDecomposition;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.RealVector;
import org.hipparchus.linear.SingularValueDecomposition;

/**
 * ACC and PACC: the class mix whose expected answers are nearest, in squared distance, to those
 * observed.
 */
final class Adjustment implements Estimator.FromSums {
  private static final double SMALLEST_SINGULAR_VALUE = 1e-6;

  private final Tally.Sum observed;

  /** Column c is the mean answer for the held-out tweets of true class c. */
  private final RealMatrix rates;

  /** Creates an adjustment of label counts or probabilities. No class may be missing. */
  Adjustment(Calibration calibration, Tally.Sum observed) {
    this.observed = observed;
    double[][] byClass =
        calibration.heldOut().stream()
            .map(c -> observed == Tally.Sum.LABELS ? c.labelCounts() : c.probabilitySums())
            .map(sums -> Vectors.normalized(Vectors.of(sums)))
            .toArray(double[][]::new);
    rates = MatrixUtils.createRealMatrix(byClass).transpose();
  }

  /** Returns whether different mixes lead to different answers, so that one can be recovered. */
  boolean isSolvable() {
    double[] values = new SingularValueDecomposition(rates).getSingularValues();
    return values[values.length - 1] > SMALLEST_SINGULAR_VALUE;
  }

  /** The minimum lies inside one face of the simplex, and five classes have only 31 of them. */
  @Override
  public double[] shares(Tally tally) {
    RealVector target = new ArrayRealVector(tally.mean(observed));
    return IntStream.range(1, 1 << rates.getColumnDimension())
        .mapToObj(face -> nearestOn(BitSet.valueOf(new long[] {face}).stream().toArray(), target))
        .filter(mix -> mix.getMinValue() >= 0)
        .min(Comparator.comparingDouble(mix -> rates.operate(mix).getDistance(target)))
        .orElseThrow()
        .toArray();
  }

  /** Solves for the shares of all these classes but the first, which takes the rest. */
  private RealVector nearestOn(int[] classes, RealVector target) {
    RealVector mix = new ArrayRealVector(target.getDimension());
    mix.setEntry(classes[0], 1);
    if (classes.length > 1) {
      RealVector first = rates.getColumnVector(classes[0]);
      RealMatrix others = MatrixUtils.createRealMatrix(target.getDimension(), classes.length - 1);
      for (int i = 1; i < classes.length; i++) {
        others.setColumnVector(i - 1, rates.getColumnVector(classes[i]).subtract(first));
      }
      RealVector shares = new QRDecomposition(others).getSolver().solve(target.subtract(first));
      for (int i = 1; i < classes.length; i++) {
        mix.setEntry(classes[i], shares.getEntry(i - 1));
        mix.addToEntry(classes[0], -shares.getEntry(i - 1));
      }
    }
    return mix;
  }
}
