package io.tweetsentiment.djl.internal.layer;

import ai.djl.nn.Parameter;

/** Where a layer declares its parameters, under the names that they have in a model file. */
@FunctionalInterface
public interface Parameters {
  /** Declares a parameter. */
  Parameter add(String name, Parameter.Type type, long... shape);

  /** Declares a matrix that maps {@code inputs} values to {@code outputs}. */
  default Parameter weight(String name, int outputs, int inputs) {
    return add(name, Parameter.Type.WEIGHT, outputs, inputs);
  }

  /** Declares a bias. */
  default Parameter bias(String name, int size) {
    return add(name, Parameter.Type.BIAS, size);
  }

  /** Returns a view that puts {@code layer.} before each name. */
  default Parameters of(String layer) {
    return (name, type, shape) -> add(layer + "." + name, type, shape);
  }
}
