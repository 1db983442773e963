package io.tweetsentiment.djl.internal.layer;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.index.NDIndex;
import ai.djl.ndarray.types.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tweets side by side, as row numbers in a table whose row 0 is padding. Tensors made from it are
 * time-major, {@code [steps, tweets, width]}, so that one step is contiguous.
 */
public final class Batch {
  /** Added to a padded position, it loses every maximum and shuts every gate exactly. */
  static final float HIDDEN = -1e9f;

  private final NDManager manager;
  private final List<int[]> tweets;
  private final int steps;
  private final boolean padded;
  private @Nullable NDArray ids;

  /** Creates a batch of tweets that have at least one token each. */
  public Batch(NDManager manager, List<int[]> tweets) {
    int longest = 0;
    int shortest = Integer.MAX_VALUE;
    for (int[] tweet : tweets) {
      longest = Math.max(longest, tweet.length);
      shortest = Math.min(shortest, tweet.length);
    }
    this.manager = manager;
    this.tweets = tweets;
    this.steps = longest;
    this.padded = shortest < longest;
  }

  /** Returns the length of the longest tweet. */
  public int steps() {
    return steps;
  }

  /** Returns the number of tweets. */
  public int size() {
    return tweets.size();
  }

  /** Returns each token's row: {@code [rows, width] -> [steps, tweets, width]}. */
  public NDArray lookUp(NDArray table) {
    if (ids == null) {
      ids = shiftedIds(0, 1, 0);
    }
    return Ops.rows(ids, table);
  }

  /**
   * Returns, for the token {@code shift} steps away, its part {@code part} of a table that has
   * {@code parts} consecutive rows per word. Beyond the tweet's ends lies padding.
   */
  NDArray shiftedIds(int shift, int parts, int part) {
    long[] values = new long[steps * size()];
    Arrays.fill(values, part);
    for (int b = 0; b < size(); b++) {
      int[] tweet = tweets.get(b);
      for (int t = Math.max(0, -shift); t < Math.min(steps, tweet.length - shift); t++) {
        values[t * size() + b] = (long) tweet[t + shift] * parts + part;
      }
    }
    return Ops.indices(manager, values, steps, size());
  }

  /** Returns a row per position, less any rows after them, as {@code [steps, tweets, width]}. */
  public NDArray unflatten(NDArray rows) {
    return Products.firstRows(rows, (long) steps * size()).reshape(steps, size(), -1);
  }

  /** Makes the padded positions of {@code [steps, tweets, width]} hugely negative, in place. */
  public NDArray hidePadding(NDArray x) {
    return padded ? x.addi(mask(0, HIDDEN)) : x;
  }

  /** Makes the row of a table that padding reads hugely negative, in place and for every batch. */
  static NDArray hideRow(NDArray table, int row) {
    table.set(new NDIndex().addIndices(row), table.getManager().full(new Shape(), HIDDEN));
    return table;
  }

  /** Returns the sum over each tweet's own steps: {@code [tweets, width]}. */
  public NDArray sumOverTime(NDArray x) {
    return (padded ? x.mul(mask(1, 0)) : x).sum(new int[] {0});
  }

  /**
   * Returns the batch by which a further layer reads this one's output, as if each position were a
   * word of {@link #asTable}.
   *
   * @param stride how many of this batch's steps went into one step of the output
   */
  public Batch positions(int stride) {
    List<int[]> positions = new ArrayList<>();
    for (int b = 0; b < size(); b++) {
      int column = b;
      int[] tweet = new int[(tweets.get(b).length + stride - 1) / stride];
      Arrays.setAll(tweet, t -> 1 + t * size() + column);
      positions.add(tweet);
    }
    return new Batch(manager, positions);
  }

  /** Returns a layer's output as a table: {@code [1 + steps * tweets, width]}. */
  public static NDArray asTable(NDArray x) {
    return Ops.table(x.reshape(-1, x.size(2)));
  }

  /** Returns {@code [steps, tweets, 1]} with one value at tokens and another at padding. */
  public NDArray mask(float token, float padding) {
    float[] values = new float[steps * size()];
    for (int b = 0; b < size(); b++) {
      int length = tweets.get(b).length;
      for (int t = 0; t < steps; t++) {
        values[t * size() + b] = t < length ? token : padding;
      }
    }
    return Ops.floats(manager, values, steps, size(), 1);
  }
}
