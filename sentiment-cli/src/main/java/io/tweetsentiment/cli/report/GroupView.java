package io.tweetsentiment.cli.report;

import io.tweetsentiment.api.Prevalence;
import io.tweetsentiment.api.Sentiment;
import io.tweetsentiment.stats.Highlights;
import io.tweetsentiment.stats.Tally;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the page says of one topic or other group.
 *
 * @param highlights null for a group that the page only lists
 * @param trend a {@link TrendChart} as JSON, or empty
 */
record GroupView(
    int id,
    String name,
    Prevalence shares,
    Tally tally,
    @Nullable Highlights highlights,
    String trend) {
  private static final int WORDS = 8;
  private static final int TWEETS = 3;

  /** The words and tweets of one side. */
  record Side(String sentiment, String label, List<Word> words, List<String> quotes) {}

  /** A word, and the number of the side's tweets that have it. */
  record Word(String text, String uses) {}

  String size() {
    return Wording.count(shares.count(), "tweet");
  }

  List<Segment> segments() {
    return Segment.of(shares);
  }

  boolean detailed() {
    return highlights != null && shares.hasData();
  }

  /** Returns the share of all the classes below neutral, for -1, or above it, for 1. */
  double share(int sign) {
    return segments().stream()
        .filter(segment -> Integer.signum(segment.sentiment().value()) == sign)
        .mapToDouble(Segment::share)
        .sum();
  }

  /** Returns the positive share less the negative; without data, less than any of those. */
  double net() {
    return shares.hasData() ? share(1) - share(-1) : -2;
  }

  String balance() {
    return Wording.percent(share(-1))
        + "\u00A0negative, "
        + Wording.percent(share(1))
        + "\u00A0positive";
  }

  String unread() {
    List<String> parts = new ArrayList<>();
    if (tally.empty() > 0) {
      parts.add(Wording.number(tally.empty()) + " empty");
    }
    if (tally.mostlyUnknown() > 0) {
      parts.add(Wording.number(tally.mostlyUnknown()) + " mostly unknown to the model");
    }
    return String.join(", ", parts);
  }

  List<Side> sides() {
    return highlights == null
        ? List.of()
        : List.of(
            side(highlights, Highlights.Side.NEGATIVE, Sentiment.NEGATIVE),
            side(highlights, Highlights.Side.POSITIVE, Sentiment.POSITIVE));
  }

  private static Side side(Highlights highlights, Highlights.Side side, Sentiment sentiment) {
    return new Side(
        sentiment.toString(),
        Wording.title(sentiment),
        highlights.words(side, WORDS).stream()
            .map(word -> new Word(Wording.name(word.text()), Wording.number(word.onSide())))
            .toList(),
        highlights.tweets(side, TWEETS).stream()
            .map(example -> Wording.tweet(example.tweet().text()))
            .toList());
  }
}
