package io.tweetsentiment.djl.internal.text;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Numbers and counts words in bounded memory. When there are too many, the rarest are forgotten,
 * and start from nothing under a new number if they come again.
 */
public final class WordCounts {
  /** A word, the number that it was given, and how often it has come since. */
  public record Entry(String word, int id, long count) {}

  private static final class Counter {
    final int id;
    long count;

    Counter(int id) {
      this.id = id;
    }
  }

  private final Map<String, Counter> counters = new HashMap<>();
  private final int capacity;
  private int ids;

  /** Creates counts that hold at most this many words. */
  public WordCounts(int capacity) {
    this.capacity = capacity;
  }

  /** Counts a word and returns its number. */
  public int add(String word) {
    Counter counter = counters.get(word);
    if (counter == null) {
      if (counters.size() >= capacity) {
        forgetRarest();
      }
      counter = new Counter(ids++);
      counters.put(word, counter);
    }
    counter.count++;
    return counter.id;
  }

  /** Returns how many numbers have been given out. */
  public int ids() {
    return ids;
  }

  /** Returns whether a word has come, and is not forgotten. */
  public boolean contains(String word) {
    return counters.containsKey(word);
  }

  /** Returns the words that came often enough, the commonest first, then alphabetically. */
  public List<Entry> atLeast(int count) {
    return counters.entrySet().stream()
        .filter(word -> word.getValue().count >= count)
        .map(word -> new Entry(word.getKey(), word.getValue().id, word.getValue().count))
        .sorted(Comparator.comparingLong(Entry::count).reversed().thenComparing(Entry::word))
        .toList();
  }

  private void forgetRarest() {
    long[] counts = counters.values().stream().mapToLong(c -> c.count).sorted().toArray();
    long rare = counts[counts.length / 4];
    counters.values().removeIf(counter -> counter.count <= rare);
  }
}
