package io.tweetsentiment.api;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;

/**
 * What share of some tweets feel each way.
 *
 * @param count how many tweets the shares are of; those with nothing to read are not among them
 * @param shares one per class, from most negative to most positive; none when the count is 0
 * @param intervals one per class; none where the method gives none
 * @param fallback what was done instead, and why, if the method asked for could not be used
 */
public record Prevalence(
    Scale scale,
    long count,
    List<Double> shares,
    List<Interval> intervals,
    Optional<String> fallback) {
  /**
   * Creates a result.
   *
   * @throws IllegalArgumentException unless the shares are a distribution over the scale's classes,
   *     or absent for a count of 0
   */
  public Prevalence {
    Objects.requireNonNull(fallback, "fallback");
    shares = List.copyOf(shares);
    intervals = List.copyOf(intervals);
    double sum = shares.stream().mapToDouble(s -> s >= 0 && s <= 1 ? s : Double.NaN).sum();
    boolean valid =
        count > 0
            ? shares.size() == scale.size() && Math.abs(sum - 1) <= 1e-6
            : count == 0 && shares.isEmpty();
    if (!valid || (!intervals.isEmpty() && intervals.size() != shares.size())) {
      throw new IllegalArgumentException(
          "%s with %s intervals are not the shares of %s tweets on %s points."
              .formatted(shares, intervals.size(), count, scale.size()));
    }
  }

  /** Returns the result for no tweets. */
  public static Prevalence noData(Scale scale) {
    return new Prevalence(scale, 0, List.of(), List.of(), Optional.empty());
  }

  /** Returns whether there was a tweet with something to read, and so whether there are shares. */
  public boolean hasData() {
    return count > 0;
  }

  /** Returns whether {@link #interval} has an answer. */
  public boolean hasIntervals() {
    return !intervals.isEmpty();
  }

  /**
   * Returns a class's share, from 0 to 1.
   *
   * @throws IllegalArgumentException if the scale lacks the class
   * @throws IllegalStateException unless {@link #hasData()}
   */
  public double share(Sentiment sentiment) {
    return shares.get(indexOf(sentiment));
  }

  /**
   * Returns the range for the share that people would find by labelling these tweets, at 90%
   * confidence unless the quantifier was given another.
   *
   * @throws IllegalArgumentException if the scale lacks the class
   * @throws IllegalStateException unless {@link #hasIntervals()}
   */
  public Interval interval(Sentiment sentiment) {
    int index = indexOf(sentiment);
    if (!hasIntervals()) {
      throw new IllegalStateException(
          "These shares have no intervals. Use Quantifiers.standard with a calibrated classifier;"
              + " Calibrations.calibrate(classifier, labelledTweets) makes one.");
    }
    return intervals.get(index);
  }

  private int indexOf(Sentiment sentiment) {
    if (!hasData()) {
      throw new IllegalStateException(
          "No data: there was no tweet with something to read. Check hasData() first.");
    }
    return scale.indexOf(sentiment);
  }

  @Override
  public String toString() {
    if (!hasData()) {
      return "no data";
    }
    StringJoiner text = new StringJoiner(", ", count + (count == 1 ? " tweet: " : " tweets: "), "");
    for (Sentiment sentiment : scale.classes()) {
      String share = String.format(Locale.ROOT, "%s %.1f%%", sentiment, 100 * share(sentiment));
      text.add(hasIntervals() ? share + " (" + interval(sentiment) + ")" : share);
    }
    return text + fallback.map(note -> ". " + note).orElse("");
  }
}
