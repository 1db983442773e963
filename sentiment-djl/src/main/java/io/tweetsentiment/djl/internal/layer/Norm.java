package io.tweetsentiment.djl.internal.layer;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.Parameter;
import ai.djl.nn.norm.LayerNorm;

/** Layer normalization over the last axis. */
public final class Norm {
  private final Shape shape;
  private final float epsilon;
  private final Parameter gain;
  private final Parameter bias;

  /** Declares the layer. */
  public Norm(Parameters parameters, int width, double epsilon) {
    this.epsilon = (float) epsilon;
    shape = new Shape(width);
    gain = parameters.add("weight", Parameter.Type.GAMMA, width);
    bias = parameters.bias("bias", width);
  }

  /** Maps {@code [..., width]} to the same shape. */
  public NDArray apply(NDArray x, Pass pass) {
    return LayerNorm.layerNorm(x, shape, pass.get(gain), pass.get(bias), epsilon).head();
  }
}
