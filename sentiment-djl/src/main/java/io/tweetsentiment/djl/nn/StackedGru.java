package io.tweetsentiment.djl.nn;

import io.tweetsentiment.djl.internal.Require;

/**
 * The network of Yadav (2016): GRU layers, the sum of the last one's states, a dense layer, and on
 * two points one sigmoid unit.
 *
 * @param hidden the width of the dense layer
 * @param dropout dropout on the embeddings and on either side of the dense layer
 */
public record StackedGru(int layers, int units, int hidden, double dropout)
    implements Architecture {
  /** Creates the sizes, refusing any out of range. */
  public StackedGru {
    Require.between("layers", layers, 1, 16);
    Require.between("units", units, 1, 4096);
    Require.between("hidden width", hidden, 1, 4096);
    Require.between("dropout", dropout, 0, 0.9);
  }

  @Override
  public StackedGruNetwork network(Dimensions dimensions) {
    return new StackedGruNetwork(this, dimensions);
  }
}
