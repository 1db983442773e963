package io.tweetsentiment.djl.nn;

import io.tweetsentiment.djl.internal.Require;

/**
 * The BERT encoder of Devlin et al. (2019), averaged over its last layer. Training takes the sizes
 * from the pre-trained encoder that it starts from.
 *
 * @param heads attention heads in a layer; they share the embeddings' width equally
 * @param hidden the width inside a feed-forward layer
 * @param epsilon what layer normalization adds to the variance
 * @param dropout dropout on the average
 */
public record Transformer(int layers, int heads, int hidden, double epsilon, double dropout)
    implements Architecture {
  /** The most ids that the network reads at once. */
  public static final int POSITIONS = 256;

  /** Creates the sizes, refusing any out of range. */
  public Transformer {
    Require.between("number of layers", layers, 1, 48);
    Require.between("number of attention heads", heads, 1, 64);
    Require.between("hidden width", hidden, 1, 16_384);
    Require.between("layer normalization's epsilon", epsilon, 1e-20, 1);
    Require.between("dropout", dropout, 0, 0.9);
  }

  @Override
  public TransformerNetwork network(Dimensions dimensions) {
    return new TransformerNetwork(this, dimensions);
  }
}
