package io.tweetsentiment.djl.vectors;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Numbers and counts words in bounded memory. When there are too many, the rarest are forgotten,
 * and start from nothing under a new number if they come again.
 */
final class WordCounts {
  /** A word, the number that it was given, and how often it has come since. */
  static final class Entry {
    final String word;
    final int id;
    long count;

    Entry(String word, int id) {
      this.word = word;
      this.id = id;
    }
  }

  private final Map<String, Entry> entries = new HashMap<>();
  private final int capacity;
  private int ids;

  WordCounts(int capacity) {
    this.capacity = capacity;
  }

  /** Counts a word and returns its number. */
  int add(String word) {
    Entry entry = entries.get(word);
    if (entry == null) {
      if (entries.size() >= capacity) {
        forgetRarest();
      }
      entry = new Entry(word, ids++);
      entries.put(word, entry);
    }
    entry.count++;
    return entry.id;
  }

  /** Returns how many numbers have been given out. */
  int ids() {
    return ids;
  }

  /** Returns the words that came often enough, most frequent first, then in order of appearance. */
  List<Entry> atLeast(int minCount) {
    return entries.values().stream()
        .filter(entry -> entry.count >= minCount)
        .sorted(Comparator.<Entry>comparingLong(e -> -e.count).thenComparingInt(e -> e.id))
        .toList();
  }

  private void forgetRarest() {
    long[] counts = entries.values().stream().mapToLong(entry -> entry.count).sorted().toArray();
    long rare = counts[counts.length / 4];
    entries.values().removeIf(entry -> entry.count <= rare);
  }
}
