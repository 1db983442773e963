package io.tweetsentiment.djl.internal.layer;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Tweets renumbered over just the words that they use, so that training projects and updates a few
 * hundred rows in place of the vocabulary.
 *
 * @param rows the vocabulary ids of the words, which are numbered from 1 in this order
 */
public record DistinctWords(NDArray rows, Batch batch) {
  /** Renumbers tweets given as vocabulary ids. */
  public static DistinctWords of(NDManager manager, List<int[]> tweets) {
    Map<Integer, Integer> numbers = new LinkedHashMap<>();
    List<int[]> renumbered = new ArrayList<>();
    for (int[] tweet : tweets) {
      int[] local = new int[tweet.length];
      Arrays.setAll(local, t -> numbers.computeIfAbsent(tweet[t], id -> numbers.size() + 1));
      renumbered.add(local);
    }
    long[] ids = numbers.keySet().stream().mapToLong(Integer::longValue).toArray();
    return new DistinctWords(Ops.indices(manager, ids, ids.length), new Batch(manager, renumbered));
  }
}
