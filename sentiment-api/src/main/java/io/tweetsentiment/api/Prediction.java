package io.tweetsentiment.api;

import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A classifier's answer for one tweet: a probability for each class of a scale. Immutable. */
public final class Prediction {
  private static final double SUM_TOLERANCE = 1e-3;

  /** A reason not to take a prediction at face value. */
  public enum Flag {
    /** The text had nothing to read. Quantifiers leave such tweets out. */
    EMPTY,
    /** The model knows fewer than half of the words, as in another language. */
    MOSTLY_UNKNOWN;

    /** Returns the name used in files, such as {@code mostly_unknown}. */
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  private final Scale scale;
  private final double[] probabilities;
  private final Set<Flag> flags;

  private Prediction(Scale scale, double[] probabilities, Set<Flag> flags) {
    double sum = 0;
    for (double probability : probabilities) {
      sum += probability >= 0 ? probability : Double.NaN;
    }
    if (probabilities.length != scale.size() || !(Math.abs(sum - 1) <= SUM_TOLERANCE)) {
      throw new IllegalArgumentException(
          "Expected %s probabilities that sum to 1, but got %s."
              .formatted(scale.size(), Arrays.toString(probabilities)));
    }
    this.scale = scale;
    this.probabilities = new double[probabilities.length];
    for (int i = 0; i < probabilities.length; i++) {
      this.probabilities[i] = probabilities[i] / sum;
    }
    this.flags = flags.isEmpty() ? Set.of() : Collections.unmodifiableSet(EnumSet.copyOf(flags));
  }

  /**
   * Returns a prediction without flags.
   *
   * @param probabilities one per class, from most negative to most positive
   * @throws IllegalArgumentException unless they are a distribution over the scale's classes
   */
  public static Prediction of(Scale scale, double... probabilities) {
    return new Prediction(scale, probabilities, Set.of());
  }

  /** Returns a prediction as {@link #of(Scale, double...)} does, with flags. */
  public static Prediction of(Scale scale, double[] probabilities, Set<Flag> flags) {
    return new Prediction(scale, probabilities, flags);
  }

  /** Returns the scale of the answer. */
  public Scale scale() {
    return scale;
  }

  /** Returns the likeliest class; of equally likely ones, the nearest to neutral. */
  public Sentiment label() {
    int best = 0;
    for (int i = 1; i < probabilities.length; i++) {
      boolean nearer = Math.abs(position(i)) < Math.abs(position(best));
      if (probabilities[i] > probabilities[best]
          || (probabilities[i] == probabilities[best] && nearer)) {
        best = i;
      }
    }
    return scale.classes().get(best);
  }

  /** Returns the expected value, with the scale's classes spread evenly from -1 to 1. */
  public double score() {
    double score = 0;
    for (int i = 0; i < probabilities.length; i++) {
      score += probabilities[i] * position(i);
    }
    return Math.max(-1, Math.min(1, score));
  }

  /**
   * Returns the probability of a class.
   *
   * @throws IllegalArgumentException if the scale lacks the class
   */
  public double probability(Sentiment sentiment) {
    return probabilities[scale.indexOf(sentiment)];
  }

  /** Returns a copy of the probabilities, from most negative to most positive. */
  public double[] probabilities() {
    return probabilities.clone();
  }

  /** Returns the flags, in their declared order; usually none. */
  public Set<Flag> flags() {
    return flags;
  }

  /** Returns whether the text had nothing to read. */
  public boolean isEmpty() {
    return flags.contains(Flag.EMPTY);
  }

  private double position(int index) {
    return 2.0 * index / (probabilities.length - 1) - 1;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Prediction that
        && Arrays.equals(probabilities, that.probabilities)
        && flags.equals(that.flags);
  }

  @Override
  public int hashCode() {
    return Objects.hash(Arrays.hashCode(probabilities), flags);
  }

  @Override
  public String toString() {
    String text = String.format(Locale.ROOT, "%s (score %.2f)", label(), score());
    return flags.isEmpty() ? text : text + " " + flags;
  }
}
