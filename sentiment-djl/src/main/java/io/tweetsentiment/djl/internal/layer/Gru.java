package io.tweetsentiment.djl.internal.layer;

import ai.djl.ndarray.NDArray;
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
    return new Projected(gatesOfWord.apply(words, pass), candidateOfWord.apply(words, pass));
  }

  /** The recurrence of any batch over one table. */
  public final class Projected {
    private final NDArray gateTable;
    private final NDArray candidateTable;

    private Projected(NDArray gateTable, NDArray candidateTable) {
      this.gateTable = gateTable;
      this.candidateTable = candidateTable;
    }

    /** Returns the state after each step, in the order of reading, each {@code [tweets, units]}. */
    public NDList states(Batch batch, Pass pass, boolean backwards) {
      int steps = batch.steps();
      NDList gates = bySteps(batch.hidePadding(batch.lookUp(gateTable)), batch);
      NDList candidates = bySteps(batch.lookUp(candidateTable), batch);
      NDList states = new NDList(steps);
      NDArray state = pass.manager().zeros(new Shape(batch.size(), units));
      for (int i = 0; i < steps; i++) {
        int t = backwards ? steps - 1 - i : i;
        state = step(state, gates.get(t), candidates.get(t), pass);
        states.add(state);
      }
      return states;
    }
  }

  /** Intermediate values are freed at once, so that the next step reuses memory still in cache. */
  private NDArray step(NDArray s, NDArray gateInput, NDArray candidateInput, Pass pass) {
    try (NDArray gateSums = Ops.linear(s, pass.get(gatesOfState), gateInput);
        NDArray gates = Activation.sigmoid(gateSums);
        NDList zr = split(gates, units, 1);
        NDArray reset = zr.get(1).mul(s);
        NDArray candidateSum = Ops.linear(reset, pass.get(candidateOfState), candidateInput);
        NDArray candidate = candidateSum.tanh()) {
      return candidate.sub(s).muli(zr.get(0)).addi(s);
    }
  }

  private static NDList bySteps(NDArray x, Batch batch) {
    return split(x.reshape((long) batch.steps() * batch.size(), -1), batch.size(), 0);
  }

  /** Splits into parts of a size; {@link NDArray#split} would first ask for the shape. */
  private static NDList split(NDArray x, long size, int axis) {
    return JniUtils.split((PtNDArray) x, size, axis);
  }
}
