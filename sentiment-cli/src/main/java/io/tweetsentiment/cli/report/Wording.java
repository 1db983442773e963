package io.tweetsentiment.cli.report;

import io.tweetsentiment.api.Interval;
import io.tweetsentiment.api.Sentiment;
import io.tweetsentiment.io.Cells;
import java.util.List;
import java.util.Locale;

/** Spells numbers and names for a reader, whatever the locale. */
final class Wording {
  private static final int LONGEST_NAME = 80;
  private static final int LONGEST_TWEET = 320;

  private Wording() {}

  static String number(long count) {
    return String.format(Locale.US, "%,d", count);
  }

  static String count(long count, String noun) {
    return number(count) + " " + noun + (count == 1 ? "" : "s");
  }

  static String percent(double share) {
    return Math.round(100 * share) + "%";
  }

  static String finePercent(double share) {
    return Cells.fixed(100 * share, 1) + "%";
  }

  static String range(Interval interval) {
    return Math.round(100 * interval.lower()) + "–" + percent(interval.upper());
  }

  static String title(Sentiment sentiment) {
    String name = sentiment.toString().replace('_', ' ');
    return Character.toUpperCase(name.charAt(0)) + name.substring(1);
  }

  /** Returns "a, b and c". */
  static String list(List<String> items) {
    int last = items.size() - 1;
    return last < 1
        ? String.join("", items)
        : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
  }

  static String name(String text) {
    return text.isBlank() ? "(none)" : clipped(text, LONGEST_NAME);
  }

  /** Returns a tweet as it was posted: X's exports spell three characters as entities. */
  static String tweet(String text) {
    return clipped(
        text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&"), LONGEST_TWEET);
  }

  private static String clipped(String text, int longest) {
    String line = Cells.printable(text);
    return line.codePointCount(0, line.length()) <= longest
        ? line
        : line.substring(0, line.offsetByCodePoints(0, longest)) + "…";
  }
}
