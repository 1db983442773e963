package io.tweetsentiment.djl.nn;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.nn.Activation;
import ai.djl.nn.Parameter;
import io.tweetsentiment.djl.internal.Require;
import io.tweetsentiment.djl.internal.layer.Attention;
import io.tweetsentiment.djl.internal.layer.Batch;
import io.tweetsentiment.djl.internal.layer.Dense;
import io.tweetsentiment.djl.internal.layer.Norm;
import io.tweetsentiment.djl.internal.layer.Ops;
import io.tweetsentiment.djl.internal.layer.Parameters;
import io.tweetsentiment.djl.internal.layer.Pass;
import io.tweetsentiment.djl.internal.layer.Products;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;

/** The block of a {@link Transformer}. Its parameters are named as in Hugging Face's BERT. */
public final class TransformerNetwork extends SentimentNetwork {
  /** The name of the position table among the parameters. */
  public static final String POSITION = "position";

  private record Layer(Attention attention, Norm attended, Dense up, Dense down, Norm output) {}

  private final Transformer sizes;
  private final int width;
  private final Parameter position;
  private final Norm embedded;
  private final List<Layer> layers = new ArrayList<>();

  TransformerNetwork(Transformer sizes, Dimensions dimensions) {
    super(dimensions, dimensions.width(), false);
    this.sizes = sizes;
    width = dimensions.width();
    if (width % sizes.heads() != 0) {
      throw new IllegalArgumentException(
          "%s attention heads cannot share a width of %s".formatted(sizes.heads(), width));
    }
    position = declare().weight(POSITION, Transformer.POSITIONS, width);
    embedded = norm(declare().of("embeddings"));
    for (int i = 0; i < sizes.layers(); i++) {
      Parameters layer = declare().of("encoder.layer." + i);
      layers.add(
          new Layer(
              new Attention(layer.of("attention"), width, sizes.heads()),
              norm(layer.of("attention.output")),
              new Dense(layer.of("intermediate.dense"), width, sizes.hidden()),
              new Dense(layer.of("output.dense"), sizes.hidden(), width),
              norm(layer.of("output"))));
    }
  }

  @Override
  public int tokensPerCpuBatch() {
    return 1024; // with more, glibc unmaps a layer's wide tensors and faults them in again
  }

  /** Keeps the table as it is: from the first layer on, a word depends on its position. */
  @Override
  public Body project(NDArray words, Pass projection) {
    return (batch, pass) -> {
      NDArray x = Products.padded(embed(words, batch, pass)); // [steps * tweets + spare, width]
      NDArray hiding = Attention.hiding(batch, sizes.heads());
      for (Layer layer : layers) {
        Attention attention = layer.attention();
        x = residual(x, in -> attention.apply(in, batch, hiding, pass), layer.attended(), pass);
        x = residual(x, in -> feedForward(in, layer, pass), layer.output(), pass);
      }
      NDArray sum = batch.sumOverTime(batch.unflatten(x));
      NDArray lengths = batch.mask(1, 0).sum(new int[] {0}); // [tweets, 1]
      return pass.dropout(sum.div(lengths), sizes.dropout());
    };
  }

  private NDArray embed(NDArray words, Batch batch, Pass pass) {
    Require.between("number of ids in a tweet", batch.steps(), 1, Transformer.POSITIONS);
    long[] steps = LongStream.range(0, batch.steps()).toArray();
    NDArray places =
        Ops.rows(Ops.indices(pass.manager(), steps, steps.length, 1), pass.get(position));
    return embedded.apply(batch.lookUp(words).addi(places).reshape(-1, width), pass);
  }

  private static NDArray feedForward(NDArray x, Layer layer, Pass pass) {
    return layer.down().apply(Activation.gelu(layer.up().apply(x, pass)), pass);
  }

  /** Returns {@code norm(x + change(x))}, and frees {@code x} with all that was made from it. */
  private static NDArray residual(NDArray x, UnaryOperator<NDArray> change, Norm norm, Pass pass) {
    try (NDManager scratch = pass.manager().newSubManager()) {
      x.attach(scratch);
      return scratch.ret(norm.apply(change.apply(x).addi(x), pass));
    }
  }

  private Norm norm(Parameters owner) {
    return new Norm(owner.of("LayerNorm"), width, sizes.epsilon());
  }
}
