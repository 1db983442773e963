package io.tweetsentiment.djl.internal.layer;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDArrays;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.Activation;
import ai.djl.nn.Parameter;
import ai.djl.pytorch.engine.PtNDArray;
import ai.djl.pytorch.jni.JniUtils;

/**
 * The gated recurrent unit of Chung and others (2014):
 *
 * <pre>
 *   z = sigmoid(Wz x + Uz s + bz)          r = sigmoid(Wr x + Ur s + br)
 *   candidate = tanh(W x + U (r * s) + b)  s' = (1 - z) * s + z * candidate
 * </pre>
 *
 * <p>The reset gate acts before the product with U. DJL's own block applies it after, which is
 * another model. The terms in x are projected once per word. At padding z is 0, so s passes on.
 */
public final class Gru {
  private final int units;
  private final Dense gatesOfWord; // Wz over Wr, with bz and br
  private final Parameter gatesOfState; // Uz over Ur
  private final Dense candidateOfWord; // W, with b
  private final Parameter candidateOfState; // U

  /** Declares the layer. */
  public Gru(Parameters parameters, int inputs, int units) {
    this.units = units;
    gatesOfWord = new Dense(parameters.of("gates"), inputs, 2 * units);
    gatesOfState = parameters.weight("gates.recurrent", 2 * units, units);
    candidateOfWord = new Dense(parameters.of("candidate"), inputs, units);
    candidateOfState = parameters.weight("candidate.recurrent", units, units);
  }

  /** Projects a table of words, {@code [rows, inputs]}. */
  public Projected project(NDArray words, Pass pass) {
    return new Projected(words, pass);
  }

  /**
   * The recurrence of any batch over one table. PyTorch's sigmoid is several times as fast as its
   * tanh on some processors, and {@code tanh(x) / 2 = sigmoid(2x) - 1/2}. So the steps work on half
   * the state, with the terms scaled to match.
   */
  public final class Projected {
    private final NDArray half;
    private final NDArray two;
    private final NDArray gateTable;
    private final NDArray candidateTable;
    private final NDArray gateWeight; // [units, 2 * units]
    private final NDArray candidateWeight; // [units, units]

    private Projected(NDArray words, Pass pass) {
      half = pass.manager().full(new Shape(), 0.5f);
      two = pass.manager().full(new Shape(), 2f);
      gateTable = Batch.hideRow(gatesOfWord.apply(words, pass), 0);
      candidateTable = candidateOfWord.apply(words, pass).muli(two);
      gateWeight = two.mul(pass.get(gatesOfState)).swapAxes(0, 1);
      candidateWeight = two.square().mul(pass.get(candidateOfState)).swapAxes(0, 1);
    }

    /** Returns the state after all of each tweet: {@code [tweets, units]}. */
    public NDArray last(Batch batch, Pass pass, boolean backwards) {
      return halves(batch, pass, backwards).get(backwards ? 0 : batch.steps() - 1).mul(two);
    }

    /** Returns the state after each token: {@code [steps, tweets, units]}. */
    public NDArray states(Batch batch, Pass pass) {
      return NDArrays.stack(halves(batch, pass, false)).muli(two);
    }

    /** Returns each unit's highest state: {@code [tweets, units]}. */
    public NDArray maximum(Batch batch, Pass pass, boolean backwards) {
      NDArray halves = NDArrays.stack(halves(batch, pass, backwards));
      // Read forwards, padding only repeats the last state.
      return Ops.maxOverTime(backwards ? batch.hidePadding(halves) : halves).mul(two);
    }

    private NDList halves(Batch batch, Pass pass, boolean backwards) {
      NDList gates = bySteps(batch.lookUp(gateTable), batch);
      NDList candidates = bySteps(batch.lookUp(candidateTable), batch);
      NDArray[] states = new NDArray[batch.steps()];
      NDArray state = pass.manager().zeros(new Shape(batch.size(), units));
      for (int i = 0; i < states.length; i++) {
        int t = backwards ? states.length - 1 - i : i;
        state = step(state, gates.get(t), candidates.get(t));
        states[t] = state;
      }
      return new NDList(states);
    }

    /** Intermediate values are freed at once, so that the next step reuses memory in the cache. */
    private NDArray step(NDArray s, NDArray gateInput, NDArray candidateInput) {
      try (NDArray gateSums = product(s, gateWeight).addi(gateInput);
          NDArray gates = Activation.sigmoid(gateSums);
          NDList zr = split(gates, units, 1);
          NDArray reset = zr.get(1).mul(s);
          NDArray candidateSum = product(reset, candidateWeight).addi(candidateInput);
          NDArray candidate = Activation.sigmoid(candidateSum)) {
        return candidate.sub(half).subi(s).muli(zr.get(0)).addi(s);
      }
    }
  }

  private static NDList bySteps(NDArray x, Batch batch) {
    return split(x.reshape((long) batch.steps() * batch.size(), -1), batch.size(), 0);
  }

  /** Multiplies matrices; {@link NDArray#matMul} would first ask for the shapes. */
  private static NDArray product(NDArray left, NDArray right) {
    return JniUtils.matmul((PtNDArray) left, (PtNDArray) right);
  }

  /** Splits into parts of a size; {@link NDArray#split} would first ask for the shape. */
  private static NDList split(NDArray x, long size, int axis) {
    return JniUtils.split((PtNDArray) x, size, axis);
  }
}
