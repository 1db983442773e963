package io.tweetsentiment.stats;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/** Arithmetic on arrays with a value per class. Arguments are never changed. */
final class Vectors {
  private Vectors() {}

  static double[] of(int size, IntToDoubleFunction value) {
    double[] values = new double[size];
    Arrays.setAll(values, value);
    return values;
  }

  static double[] of(List<? extends Number> values) {
    return of(values.size(), i -> values.get(i).doubleValue());
  }

  static List<Double> toList(double[] values) {
    return Arrays.stream(values).boxed().toList();
  }

  static double sum(double[] values) {
    double sum = 0;
    for (double value : values) {
      sum += value;
    }
    return sum;
  }

  /** Returns weights, which are not all 0, scaled to sum to 1. */
  static double[] normalized(double[] weights) {
    double sum = sum(weights);
    return of(weights.length, i -> weights[i] / sum);
  }

  /** Returns the point that is a fraction of the way from one to another. */
  static double[] between(double[] from, double[] to, double fraction) {
    return of(from.length, i -> (1 - fraction) * from[i] + fraction * to[i]);
  }

  static double[] softmax(double[] logits) {
    double highest = Double.NEGATIVE_INFINITY;
    for (double logit : logits) {
      highest = Math.max(highest, logit);
    }
    double shift = highest;
    return normalized(of(logits.length, i -> Math.exp(logits[i] - shift)));
  }
}
