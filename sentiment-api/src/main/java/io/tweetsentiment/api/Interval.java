package io.tweetsentiment.api;

import java.util.Locale;

/**
 * A range of shares, both ends included.
 *
 * @param confidence how often such a range is meant to hold the true share, such as 0.9
 */
public record Interval(double lower, double upper, double confidence) {
  /**
   * Creates an interval.
   *
   * @throws IllegalArgumentException unless the ends are in order and all values within 0 to 1
   */
  public Interval {
    if (!(0 <= lower && lower <= upper && upper <= 1 && 0 < confidence && confidence < 1)) {
      throw new IllegalArgumentException(
          "An interval's ends and confidence lie between 0 and 1, but got %s to %s at %s."
              .formatted(lower, upper, confidence));
    }
  }

  /** Returns whether a share is in the range. */
  public boolean contains(double share) {
    return lower <= share && share <= upper;
  }

  /** Returns the distance between the ends. */
  public double width() {
    return upper - lower;
  }

  @Override
  public String toString() {
    return String.format(Locale.ROOT, "%.1f%% to %.1f%%", 100 * lower, 100 * upper);
  }
}
