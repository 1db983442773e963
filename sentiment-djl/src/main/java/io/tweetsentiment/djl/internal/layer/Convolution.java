package io.tweetsentiment.djl.internal.layer;

import ai.djl.ndarray.NDArray;
import ai.djl.nn.Activation;
import ai.djl.nn.Parameter;

/**
 * A convolution over time with ReLU and max-pooling, zero-padded so that each token has an output.
 * Each window position is linear in one word, so words are projected once and a token costs only
 * look-ups. The bias and the ReLU commute with a maximum, and are applied after it.
 */
public final class Convolution {
  private final int window;
  private final int centre;
  private final int filters;
  private final Parameter weight;
  private final Parameter bias;

  /** Declares the layer. Its weight is {@code [window position, filter, input]}. */
  public Convolution(Parameters parameters, int inputs, int window, int filters) {
    this.window = window;
    this.centre = (window - 1) / 2;
    this.filters = filters;
    weight = parameters.weight("weight", window * filters, inputs);
    bias = parameters.bias("bias", filters);
  }

  /** Projects a table of words, {@code [rows, inputs]}. */
  public Projected project(NDArray words, Pass pass) {
    NDArray table = Products.linear(words, pass.get(weight), null).reshape(-1, filters);
    return new Projected(Batch.hideRow(table, centre)); // no window is centred on padding
  }

  /** The convolution of any batch over one table. */
  public final class Projected {
    private final NDArray table; // [rows * window, filters]

    private Projected(NDArray table) {
      this.table = table;
    }

    /** Returns each filter's maximum over time: {@code [tweets, filters]}. */
    public NDArray maxOverTime(Batch batch, Pass pass) {
      return activate(Ops.maxOverTime(sums(batch)), pass);
    }

    /** Returns maxima of width 4 and stride 2: {@code [ceil(steps / 2), tweets, filters]}. */
    public NDArray halved(Batch batch, Pass pass) {
      return activate(Ops.maxPool(sums(batch), 4, 2, 1), pass);
    }

    private NDArray sums(Batch batch) {
      NDArray sums = part(batch, 0); // [steps, tweets, filters]
      for (int position = 1; position < window; position++) {
        try (NDArray part = part(batch, position)) {
          sums.addi(part);
        }
      }
      return sums;
    }

    private NDArray part(Batch batch, int position) {
      return Ops.rows(batch.shiftedIds(position - centre, window, position), table);
    }

    private NDArray activate(NDArray maxima, Pass pass) {
      return Activation.relu(maxima.add(pass.get(bias)));
    }
  }
}
