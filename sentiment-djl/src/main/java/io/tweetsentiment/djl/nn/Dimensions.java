package io.tweetsentiment.djl.nn;

import io.tweetsentiment.api.Scale;
import io.tweetsentiment.djl.internal.Require;
import java.util.List;

/**
 * The sizes of a network that its data decides.
 *
 * @param words the rows of the embedding table, with the padding row
 * @param width the width of an embedding
 * @param scales one head each
 */
public record Dimensions(int words, int width, List<Scale> scales) {
  /** Creates the sizes, refusing any out of range. */
  public Dimensions {
    Require.between("words", words, 2, 10_000_000);
    Require.between("width", width, 1, 4096);
    Require.between("embedding values", (double) words * width, 2, 400_000_000);
    Require.between("scales", scales.size(), 1, 64);
    scales = List.copyOf(scales);
  }
}
