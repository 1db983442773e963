package io.tweetsentiment.djl.vectors;

import java.util.Arrays;
import java.util.SplittableRandom;

/** Skip-gram's two tables, with a row for each word. Threads update them without locks. */
final class Weights {
  /** Healthy weights stay below 10 or so; diverging ones grow exponentially. */
  private static final float LIMIT = 1_000;

  /** The word vectors. */
  final float[][] input;

  /** The vectors that score a word as another's neighbour. */
  final float[][] output;

  Weights(int words, int dimension, long seed) {
    input = new float[words][dimension];
    output = new float[words][dimension];
    SplittableRandom random = new SplittableRandom(seed);
    for (float[] row : input) {
      for (int i = 0; i < dimension; i++) {
        row[i] = (2 * random.nextFloat() - 1) / dimension;
      }
    }
  }

  boolean hasDiverged() {
    return !Arrays.stream(input).allMatch(row -> Rows.isWithin(row, LIMIT));
  }
}
