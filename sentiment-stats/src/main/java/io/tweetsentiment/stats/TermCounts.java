package io.tweetsentiment.stats;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * How many tweets of each side have each frequent term, in bounded memory (Misra and Gries 1982).
 * Counts are exact until there are more terms than room. After that a term is counted from when it
 * last came in, and one that makes up a thousandth of all occurrences is sure to be there.
 */
final class TermCounts {
  private static final int ROOM = 2000;
  private static final int FEWEST_TWEETS = 2;

  private final Map<String, Count> counts = new HashMap<>();
  private final Count all = new Count();

  private static final class Count {
    /** Negative, neutral and positive. */
    private final long[] sides = new long[3];

    /** The tweets, less what each clearing has charged. */
    private long credit;

    void add(int side) {
      sides[side + 1]++;
      credit++;
    }

    long on(int side) {
      return sides[side + 1];
    }

    long tweets() {
      return sides[0] + sides[1] + sides[2];
    }
  }

  /** Adds the terms of a tweet whose side is -1, 0 or 1. */
  void add(Set<String> terms, int side) {
    all.add(side);
    for (String term : terms) {
      counts.computeIfAbsent(term, unused -> new Count()).add(side);
      if (counts.size() > ROOM) {
        clearRareHalf();
      }
    }
  }

  /** Returns the terms that are most surely commoner on a side than its other tweets explain. */
  List<Highlights.Word> typicalOf(int side, int limit) {
    // Where nearly all tweets are on one side no word stands out from them, but many from even
    // odds.
    double usual = Math.min(0.5, (all.on(side) + 0.5) / (all.tweets() + 1));
    return counts.entrySet().stream()
        .filter(e -> e.getValue().on(side) > e.getValue().on(-side))
        .map(e -> new Highlights.Word(e.getKey(), e.getValue().on(side), e.getValue().tweets()))
        .filter(word -> word.onSide() >= FEWEST_TWEETS && word.onSide() > usual * word.tweets())
        .sorted(
            Comparator.comparingDouble((Highlights.Word word) -> -evidence(word, usual))
                .thenComparing(Highlights.Word::text))
        .limit(limit)
        .toList();
  }

  int size() {
    return counts.size();
  }

  /** The log-likelihood ratio of the word's own rate against the usual one (Dunning 1993). */
  private static double evidence(Highlights.Word word, double usual) {
    long others = word.tweets() - word.onSide();
    return word.onSide() * Math.log(word.onSide() / (usual * word.tweets()))
        + (others == 0 ? 0 : others * Math.log(others / ((1 - usual) * word.tweets())));
  }

  private void clearRareHalf() {
    long[] credits = counts.values().stream().mapToLong(count -> count.credit).toArray();
    Arrays.sort(credits);
    long median = credits[credits.length / 2];
    counts.values().removeIf(count -> count.credit <= median);
    counts.values().forEach(count -> count.credit -= median);
  }
}
