package io.tweetsentiment.stats;

import io.tweetsentiment.api.Prediction;
import java.util.Comparator;
import java.util.List;

/**
 * A prediction, and how much each word moved it.
 *
 * @param contributions in the order of the text, without overlaps; the topic's own words have none
 */
public record Explanation(Prediction prediction, List<Contribution> contributions) {
  /**
   * What one word, emoji or mark did.
   *
   * @param text as it stands in the tweet
   * @param start the offset of its first UTF-16 unit in the tweet's text
   * @param end the offset just after its last one
   * @param effect the {@link Prediction#score() score} with it, less the score without it: from -2
   *     to 2, and above 0 if it made the tweet more positive
   */
  public record Contribution(String text, int start, int end, double effect) {}

  /** Creates an explanation. */
  public Explanation {
    contributions = List.copyOf(contributions);
  }

  /** Returns at most so many of the contributions that had an effect, the largest first. */
  public List<Contribution> strongest(int limit) {
    return contributions.stream()
        .filter(c -> c.effect() != 0)
        .sorted(Comparator.comparingDouble(c -> -Math.abs(c.effect())))
        .limit(limit)
        .toList();
  }
}
