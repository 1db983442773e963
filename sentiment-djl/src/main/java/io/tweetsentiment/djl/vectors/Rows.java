package io.tweetsentiment.djl.vectors;

/**
 * The arithmetic of skip-gram, on one row against several others at a time.
 *
 * <p>The shapes suit the JIT. It does not vectorise a sum of floats, but six independent sums keep
 * the scalar units busy; and it does vectorise a loop over one index of several arrays. {@code
 * Math.fma} is avoided: without the instruction it is a thousand times slower.
 */
final class Rows {
  /** How many rows {@link #dots} takes. */
  static final int GROUP = 6;

  /** How many rows {@link #addWeighted} adds in one pass. */
  static final int BATCH = 3;

  private Rows() {}

  /** Rounds a number of rows up to whole groups. */
  static int padded(int count) {
    return (count + GROUP - 1) / GROUP * GROUP;
  }

  /** Sets {@code products[k]} to the dot product of x and {@code rows[k]}, for a group of k. */
  static void dots(float[] x, float[][] rows, int from, float[] products) {
    float[] a = rows[from];
    float[] b = rows[from + 1];
    float[] c = rows[from + 2];
    float[] d = rows[from + 3];
    float[] e = rows[from + 4];
    float[] f = rows[from + 5];
    float xa = 0;
    float xb = 0;
    float xc = 0;
    float xd = 0;
    float xe = 0;
    float xf = 0;
    for (int i = 0; i < x.length; i++) {
      float value = x[i];
      xa += value * a[i];
      xb += value * b[i];
      xc += value * c[i];
      xd += value * d[i];
      xe += value * e[i];
      xf += value * f[i];
    }
    products[from] = xa;
    products[from + 1] = xb;
    products[from + 2] = xc;
    products[from + 3] = xd;
    products[from + 4] = xe;
    products[from + 5] = xf;
  }

  /** Adds {@code weights[k] * rows[k]} to x, for each k below a count rounded up to batches. */
  static void addWeighted(float[] x, float[][] rows, float[] weights, int count) {
    for (int k = 0; k < count; k += BATCH) {
      add(x, weights[k], rows[k], weights[k + 1], rows[k + 1], weights[k + 2], rows[k + 2]);
    }
  }

  private static void add(float[] x, float u, float[] a, float v, float[] b, float w, float[] c) {
    for (int i = 0; i < x.length; i++) {
      x[i] += u * a[i] + v * b[i] + w * c[i];
    }
  }

  /** Tells whether no number is NaN or further from zero than a limit. */
  static boolean isWithin(float[] row, float limit) {
    for (float number : row) {
      if (Float.isNaN(number) || Math.abs(number) > limit) {
        return false;
      }
    }
    return true;
  }
}
