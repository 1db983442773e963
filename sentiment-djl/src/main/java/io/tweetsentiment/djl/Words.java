package io.tweetsentiment.djl;

import io.tweetsentiment.djl.internal.Require;
import java.util.Objects;

/**
 * Which words a model knows, and how it looks them up.
 *
 * @param width the width of embeddings that start random; a vector file brings its own
 * @param most the largest vocabulary. Words of the labelled tweets come first, then those of the
 *     vector file in its order, then those of the distant tweets.
 * @param leastCount how often a word must occur in the labelled tweets to be sure of a row
 */
public record Words(Lookup lookup, int width, int most, int leastCount) {
  /** How tokens become rows of the embedding table. */
  public enum Lookup {
    /** A word that is not in the vocabulary is unknown. */
    EXACT,
    /**
     * Misspelt, stretched and run-together words are read as their plain forms, and a topic that
     * the text does not name is marked at its end.
     */
    FORGIVING,
    /** Words are cut into the pieces of a pre-trained encoder, which also sets the sizes. */
    WORD_PIECES
  }

  /** Creates the settings, refusing a value out of range. */
  public Words {
    Objects.requireNonNull(lookup, "lookup");
    Require.between("embedding width", width, 1, 4096);
    Require.between("largest vocabulary", most, 1, 5_000_000);
    Require.between("least word count", leastCount, 1, 1_000_000);
  }
}
