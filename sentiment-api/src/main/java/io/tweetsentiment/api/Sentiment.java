package io.tweetsentiment.api;

import java.util.Locale;

/** How a tweet feels, from most negative to most positive. A {@link Scale} uses some of these. */
public enum Sentiment {
  VERY_NEGATIVE(-2),
  NEGATIVE(-1),
  NEUTRAL(0),
  POSITIVE(1),
  VERY_POSITIVE(2);

  private final int value;
  private final String text = name().toLowerCase(Locale.ROOT);

  Sentiment(int value) {
    this.value = value;
  }

  /** Returns the place on the five-point scale, -2 to 2. */
  public int value() {
    return value;
  }

  /** Returns the name used in files and on the command line, such as {@code very_negative}. */
  @Override
  public String toString() {
    return text;
  }
}
