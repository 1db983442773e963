package io.tweetsentiment.stats;

import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Tweet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Why one topic, or any group of tweets, is seen as it is: the words typical of each side and the
 * most telling tweets. Keep one per group, and add tweets as they stream by.
 *
 * <p>Memory is bounded, at about 400 kB for a large group. A copy or retweet of one of the last
 * thousand distinct tweets is passed over, so that a flood counts once. Not thread-safe.
 */
public final class Highlights {
  private static final int REMEMBERED = 1000;

  /** Retweets are often cut short, so a copy is known by its opening terms. */
  private static final int OPENING_TERMS = 8;

  /** The negative or the positive classes of a scale. */
  public enum Side {
    NEGATIVE(-1),
    POSITIVE(1);

    private final int sign;

    Side(int sign) {
      this.sign = sign;
    }
  }

  /**
   * A word, an emoji or a negated word such as "not good". In a large group the counts of a rare
   * word can fall short of the true ones.
   *
   * @param text its normalized spelling
   * @param onSide how many of the tweets that have it were labelled as on the side
   * @param tweets how many distinct tweets have it
   */
  public record Word(String text, long onSide, long tweets) {}

  /** A tweet with its prediction. */
  public record Example(Tweet tweet, Prediction prediction) {}

  private final TermCounts terms = new TermCounts();
  private final TellingTweets negative = new TellingTweets();
  private final TellingTweets positive = new TellingTweets();

  /** Hashes of openings, the least recently seen first. */
  private final Set<Integer> recent = new LinkedHashSet<>();

  private long count;
  private long empty;
  private long mostlyUnknown;

  /** Creates highlights of no tweets. */
  public Highlights() {}

  /** Adds a tweet. One that is empty or mostly unknown to the model is only counted. */
  public void add(Tweet tweet, Prediction prediction) {
    if (prediction.isEmpty()) {
      empty++;
      return;
    }
    count++;
    if (prediction.flags().contains(Prediction.Flag.MOSTLY_UNKNOWN)) {
      mostlyUnknown++;
      return;
    }
    Set<String> found = Terms.of(tweet);
    int side = Integer.signum(prediction.label().value());
    if (!isCopy(found, side)) {
      terms.add(found, side);
      if (side * prediction.score() > 0) {
        (side < 0 ? negative : positive).offer(tweet, prediction, found);
      }
    }
  }

  /**
   * Returns at most so many words that go with a side, the most marked first. They are what its
   * tweets speak of, such as "battery", as well as the words that the model reacts to.
   */
  public List<Word> words(Side side, int limit) {
    return terms.typicalOf(side.sign, limit);
  }

  /** Returns at most so many of a side's ten strongest tweets, in order, no two of them alike. */
  public List<Example> tweets(Side side, int limit) {
    return (side == Side.NEGATIVE ? negative : positive).strongest(limit);
  }

  /** Returns the number of tweets, copies included, less the empty ones. */
  public long count() {
    return count;
  }

  /** Returns the number of tweets that had nothing to read. */
  public long empty() {
    return empty;
  }

  /** Returns how many of the counted tweets were mostly unknown to the model. */
  public long mostlyUnknown() {
    return mostlyUnknown;
  }

  private boolean isCopy(Set<String> found, int side) {
    Integer opening = Objects.hash(found.stream().limit(OPENING_TERMS).toList(), side);
    boolean seen = recent.remove(opening);
    recent.add(opening);
    if (recent.size() > REMEMBERED) {
      recent.remove(recent.iterator().next());
    }
    return seen;
  }
}
