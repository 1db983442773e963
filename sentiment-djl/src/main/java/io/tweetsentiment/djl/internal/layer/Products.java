package io.tweetsentiment.djl.internal.layer;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.convolutional.Conv2d;
import ai.djl.nn.core.Linear;
import ai.djl.pytorch.engine.PtNDArray;
import ai.djl.pytorch.jni.JniUtils;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Products of matrices. On x86 PyTorch gives them to MKL, which leaves AVX-512 unused on AMD's
 * processors, and convolutions to oneDNN, which uses it and is then twice as fast. So a large
 * product is run as a convolution with a window of one.
 */
public final class Products {
  private static final boolean HAS_ONEDNN =
      Set.of("amd64", "x86_64").contains(System.getProperty("os.arch"));

  /** Below these, laying the weights out for oneDNN costs more than it saves. */
  private static final int FEWEST_ROWS = 256;

  private static final int FEWEST_WEIGHTS = 50_000;

  /** More than any batch has. A whole vocabulary is multiplied once, and not worth a copy. */
  private static final int MOST_ROWS = 16_384;

  /** Rows are dealt into this many images, as with fewer PyTorch would use MKL after all. */
  private static final int IMAGES = 16;

  /**
   * Rows are padded to one of this many sizes between a power of two and the next. oneDNN keeps
   * what it has compiled for each size, in small blocks that break up the allocator's free space,
   * so every new size costs megabytes for good.
   */
  private static final int SIZES_PER_DOUBLING = 8;

  private static final Shape ONE = new Shape(1, 1);
  private static final Shape NONE = new Shape(0, 0);

  private Products() {}

  /** Returns {@code x weightᵀ + bias}: {@code [rows, inputs] -> [rows, outputs]}. */
  public static NDArray linear(NDArray x, NDArray weight, @Nullable NDArray bias) {
    if (weight.size() < FEWEST_WEIGHTS || !suitsOneDnn(x)) {
      return Linear.linear(x, weight, bias).head();
    }
    long rows = x.size(0);
    if (spareRows(x) == 0) {
      return convolve(x, weight, bias);
    }
    try (NDArray padded = padded(x)) {
      return firstRows(convolve(padded, weight, bias), rows);
    }
  }

  /** Appends the rows of zeros that {@link #linear} would, so that a chain of them copies once. */
  public static NDArray padded(NDArray x) {
    long spare = spareRows(x);
    return spare == 0 ? x : x.concat(x.getManager().zeros(new Shape(spare, x.size(1))));
  }

  /** Returns a view without the padding. */
  public static NDArray firstRows(NDArray x, long rows) {
    return x.size(0) == rows ? x : JniUtils.slice((PtNDArray) x, 0, 0, rows, 1);
  }

  private static long spareRows(NDArray x) {
    long rows = x.size(0);
    return suitsOneDnn(x) ? Math.floorMod(-rows, Long.highestOneBit(rows) / SIZES_PER_DOUBLING) : 0;
  }

  private static boolean suitsOneDnn(NDArray x) {
    return HAS_ONEDNN
        && x.size(0) >= FEWEST_ROWS
        && x.size(0) <= MOST_ROWS
        && !x.getDevice().isGpu();
  }

  private static NDArray convolve(NDArray x, NDArray weight, @Nullable NDArray bias) {
    NDArray images = x.reshape(IMAGES, -1, 1, x.size(1)).transpose(0, 3, 1, 2); // channels last
    try (NDArray filters = weight.reshape(weight.size(0), weight.size(1), 1, 1)) {
      return Conv2d.conv2d(images, filters, bias, ONE, NONE, ONE)
          .head()
          .transpose(0, 2, 3, 1)
          .reshape(-1, weight.size(0));
    }
  }
}
