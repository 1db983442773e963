package io.tweetsentiment.djl.internal.train;

import io.tweetsentiment.preprocess.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How often each word occurs in a corpus, in bounded memory. */
public final class WordCounts {
  /** Past this many words the rarest are forgotten, as word2vec does. */
  private static final int MOST = 500_000;

  private final Map<String, Integer> counts = new HashMap<>();

  /** Counts the words of a corpus. */
  public WordCounts(Corpus corpus, Normalizer normalizer) {
    for (int block = 0; block < corpus.blocks(); block++) {
      for (Lesson lesson : corpus.block(block)) {
        normalizer.words(lesson.tweet()).forEach(word -> counts.merge(word, 1, Integer::sum));
      }
      for (int rare = 1; counts.size() > MOST; rare++) {
        int forgotten = rare;
        counts.values().removeIf(count -> count <= forgotten);
      }
    }
  }

  boolean contains(String word) {
    return counts.containsKey(word);
  }

  /** Returns the words that occur at least that often, the commonest first. */
  List<String> atLeast(int count) {
    return counts.entrySet().stream()
        .filter(entry -> entry.getValue() >= count)
        .sorted(
            Map.Entry.<String, Integer>comparingByValue()
                .reversed()
                .thenComparing(Map.Entry.comparingByKey()))
        .map(Map.Entry::getKey)
        .toList();
  }
}
