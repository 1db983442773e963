package io.tweetsentiment.djl.internal.layer;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import ai.djl.ndarray.types.SparseFormat;
import ai.djl.nn.core.Embedding;
import ai.djl.nn.pooling.Pool;
import java.nio.ByteBuffer;
import java.util.function.Consumer;

/** Tensor operations in the forms that are fast in DJL. A result belongs to its first operand. */
public final class Ops {
  private Ops() {}

  /**
   * Makes a tensor and fills it in place. On the CPU it lives in native memory: one made from a
   * Java array would point into a direct buffer, which only the garbage collector frees, and which
   * may be collected before the backward pass reads it.
   */
  public static NDArray create(
      NDManager manager, Shape shape, DataType type, Consumer<ByteBuffer> filler) {
    if (manager.getDevice().isGpu()) {
      ByteBuffer host =
          manager.allocateDirect(Math.toIntExact(shape.size() * type.getNumOfBytes()));
      filler.accept(host);
      return manager.create(host.rewind(), shape, type);
    }
    NDArray array = manager.create(shape, type);
    filler.accept(array.toByteBuffer(true));
    return array;
  }

  /** Returns a tensor of these numbers. */
  public static NDArray floats(NDManager manager, float[] values, long... shape) {
    return create(manager, new Shape(shape), DataType.FLOAT32, b -> b.asFloatBuffer().put(values));
  }

  /** Returns a tensor of these indices. */
  public static NDArray indices(NDManager manager, long[] values, long... shape) {
    return create(manager, new Shape(shape), DataType.INT64, b -> b.asLongBuffer().put(values));
  }

  /** Returns the rows of a table at the indices: {@code [...] -> [..., width]}. */
  public static NDArray rows(NDArray indices, NDArray table) {
    return Embedding.embedding(indices, table, SparseFormat.DENSE).head();
  }

  /** Returns the rows under a row of zeros, which padding (id 0) reads. */
  public static NDArray table(NDArray rows) {
    return rows.getManager().zeros(new Shape(1, rows.size(1))).concat(rows);
  }

  /** Returns the maximum over time: {@code [steps, tweets, width] -> [tweets, width]}. */
  public static NDArray maxOverTime(NDArray x) {
    long steps = x.size(0);
    return maxPool(x, steps, steps, 0).squeeze(0);
  }

  /**
   * Pools {@code [steps, tweets, width]} along time. It is laid out as a channels-last image, whose
   * kernel is vectorised; that of {@code max} along an axis is not.
   */
  public static NDArray maxPool(NDArray x, long width, long stride, long padding) {
    Shape shape = x.getShape();
    NDArray image = x.reshape(1, shape.get(0), 1, -1).transpose(0, 3, 1, 2);
    return Pool.maxPool2d(
            image, new Shape(width, 1), new Shape(stride, 1), new Shape(padding, 0), true)
        .transpose(0, 2, 3, 1)
        .reshape(-1, shape.get(1), shape.get(2));
  }
}
