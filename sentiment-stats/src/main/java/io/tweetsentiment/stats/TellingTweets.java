package io.tweetsentiment.stats;

import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Tweet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** The few tweets with the strongest scores on one side, no two of them alike. */
final class TellingTweets {
  static final int ROOM = 10;

  /** Tweets are alike when more than this part of the terms of the shorter are in the other. */
  private static final double OVERLAP = 0.7;

  private record Entry(Highlights.Example example, Set<String> terms, double strength) {}

  /** Strongest first. */
  private final List<Entry> entries = new ArrayList<>();

  void offer(Tweet tweet, Prediction prediction, Set<String> terms) {
    double strength = Math.abs(prediction.score());
    if ((entries.size() == ROOM && strength <= entries.get(ROOM - 1).strength)
        || entries.stream().anyMatch(e -> e.strength >= strength && alike(e.terms, terms))) {
      return;
    }
    entries.removeIf(entry -> alike(entry.terms, terms));
    entries.add(new Entry(new Highlights.Example(tweet, prediction), terms, strength));
    entries.sort(Comparator.comparingDouble(entry -> -entry.strength));
    if (entries.size() > ROOM) {
      entries.remove(ROOM);
    }
  }

  List<Highlights.Example> strongest(int limit) {
    return entries.stream().map(Entry::example).limit(limit).toList();
  }

  /** One or two shared words, as "love" and a tweet that has it, do not make a copy. */
  private static boolean alike(Set<String> one, Set<String> other) {
    long shared = one.stream().filter(other::contains).count();
    return one.equals(other)
        || (shared > 2 && shared > OVERLAP * Math.min(one.size(), other.size()));
  }
}
