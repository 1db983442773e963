package io.tweetsentiment.djl.internal.layer;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.types.Shape;

/** Multi-head self-attention (Vaswani et al. 2017), with its output layer. */
public final class Attention {
  private final int width;
  private final int headWidth;
  private final Dense query;
  private final Dense key;
  private final Dense value;
  private final Dense output;

  /** Declares the layer. */
  public Attention(Parameters parameters, int width, int heads) {
    this.width = width;
    headWidth = width / heads;
    query = new Dense(parameters.of("self.query"), width, width);
    key = new Dense(parameters.of("self.key"), width, width);
    value = new Dense(parameters.of("self.value"), width, width);
    output = new Dense(parameters.of("output.dense"), width, width);
  }

  /** Returns what keeps attention off a batch's padding: {@code [tweets * heads, 1, steps]}. */
  public static NDArray hiding(Batch batch, int heads) {
    return batch.mask(0, Batch.HIDDEN).transpose(1, 2, 0).repeat(0, heads);
  }

  /** Maps {@code [steps * tweets, width]}, {@link Products#padded padded}, to the same shape. */
  public NDArray apply(NDArray x, Batch batch, NDArray hiding, Pass pass) {
    NDArray queries = byHead(query.apply(x, pass), batch); // [tweets * heads, steps, headWidth]
    NDArray keys = byHead(key.apply(x, pass), batch);
    NDArray values = byHead(value.apply(x, pass), batch);
    NDArray scale = x.getManager().full(new Shape(), (float) (1 / Math.sqrt(headWidth)));
    NDArray weights = queries.matMul(keys.swapAxes(1, 2)).muli(scale).addi(hiding).softmax(2);
    NDArray joined = weights.matMul(values).swapAxes(0, 1).reshape(-1, width);
    return output.apply(Products.padded(joined), pass);
  }

  private NDArray byHead(NDArray x, Batch batch) {
    return batch.unflatten(x).reshape(batch.steps(), -1, headWidth).swapAxes(0, 1);
  }
}
