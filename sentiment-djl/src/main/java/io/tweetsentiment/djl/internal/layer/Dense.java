package io.tweetsentiment.djl.internal.layer;

import ai.djl.ndarray.NDArray;
import ai.djl.nn.Parameter;

/** A fully connected layer, before its activation. */
public final class Dense {
  private final Parameter weight;
  private final Parameter bias;

  /** Declares the layer. */
  public Dense(Parameters parameters, int inputs, int outputs) {
    weight = parameters.weight("weight", outputs, inputs);
    bias = parameters.bias("bias", outputs);
  }

  /** Maps {@code [rows, inputs]} to {@code [rows, outputs]}. */
  public NDArray apply(NDArray x, Pass pass) {
    return Products.linear(x, pass.get(weight), pass.get(bias));
  }
}
