package io.tweetsentiment.djl.nn;

import io.tweetsentiment.djl.internal.Require;

/**
 * The network of Müller, Huonder, Deriu and Cieliebak (2017): a convolution, max-pooling of width 4
 * and stride 2, a second convolution, the maximum over time, and a hidden layer.
 *
 * @param dropout dropout on the embeddings and after the hidden layer
 */
public record TwoLayerCnn(int window, int filters, int hidden, double dropout)
    implements Architecture {
  /** Creates the sizes, refusing any out of range. */
  public TwoLayerCnn {
    Require.between("window", window, 1, 16);
    Require.between("filters", filters, 1, 4096);
    Require.between("hidden width", hidden, 1, 4096);
    Require.between("dropout", dropout, 0, 0.9);
  }

  @Override
  public TwoLayerCnnNetwork network(Dimensions dimensions) {
    return new TwoLayerCnnNetwork(this, dimensions);
  }
}
