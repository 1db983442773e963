package io.tweetsentiment.djl.internal.layer;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.nn.Parameter;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What one forward pass needs.
 *
 * @param manager owns the tensors that the pass makes
 * @param weights finds a parameter's tensor on the manager's device
 * @param noise drives dropout, and is null outside training. PyTorch's own generator is shared by
 *     the whole process, so it could not give one model for one seed.
 */
public record Pass(
    NDManager manager, Function<Parameter, NDArray> weights, @Nullable SplittableRandom noise) {
  private static final int DRAW_BITS = 16;
  private static final int DRAWS = 1 << DRAW_BITS;

  /** Returns a pass without dropout. */
  public static Pass inference(NDManager manager) {
    return new Pass(manager, Parameter::getArray, null);
  }

  /** Returns a parameter's tensor. It must never be an operation's first operand. */
  public NDArray get(Parameter parameter) {
    return weights.apply(parameter);
  }

  /** In training, zeroes a share of the values and scales up the rest. */
  public NDArray dropout(NDArray x, double rate) {
    if (noise == null || rate == 0) {
      return x;
    }
    float[] mask = new float[Math.toIntExact(x.size())];
    float scale = (float) (1 / (1 - rate));
    int threshold = (int) (rate * DRAWS);
    long bits = 0;
    for (int i = 0; i < mask.length; i++) {
      bits = i % (Long.SIZE / DRAW_BITS) == 0 ? noise.nextLong() : bits >>> DRAW_BITS;
      int kept = (threshold - 1 - ((int) bits & (DRAWS - 1))) >>> 31; // no branch to mispredict
      mask[i] = kept * scale;
    }
    return x.mul(Ops.floats(manager, mask, x.getShape().getShape()));
  }
}
