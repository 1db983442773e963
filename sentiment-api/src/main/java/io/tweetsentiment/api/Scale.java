package io.tweetsentiment.api;

import static io.tweetsentiment.api.Sentiment.NEGATIVE;
import static io.tweetsentiment.api.Sentiment.NEUTRAL;
import static io.tweetsentiment.api.Sentiment.POSITIVE;

import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** The classes that a classifier chooses between. Arrays of values per class follow its order. */
public enum Scale {
  TWO_POINT(NEGATIVE, POSITIVE),
  THREE_POINT(NEGATIVE, NEUTRAL, POSITIVE),
  FIVE_POINT(Sentiment.values());

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
  private final List<Sentiment> classes;

  Scale(Sentiment... classes) {
    this.classes = List.of(classes);
  }

  /**
   * Returns the scale with that many classes.
   *
   * @throws IllegalArgumentException unless {@code points} is 2, 3 or 5
   */
  public static Scale ofPoints(int points) {
    for (Scale scale : values()) {
      if (scale.size() == points) {
        return scale;
      }
    }
    throw new IllegalArgumentException("A scale has 2, 3 or 5 points, not " + points + ".");
  }

  /** Returns the smallest scale that has all of these labels. */
  public static Scale holding(Collection<Sentiment> labels) {
    if (TWO_POINT.classes.containsAll(labels)) {
      return TWO_POINT;
    }
    return THREE_POINT.classes.containsAll(labels) ? THREE_POINT : FIVE_POINT;
  }

  /** Returns the classes, from most negative to most positive. */
  public List<Sentiment> classes() {
    return classes;
  }

  /** Returns the number of classes. */
  public int size() {
    return classes.size();
  }

  /**
   * Returns a class's position in {@link #classes()}.
   *
   * @throws IllegalArgumentException if the scale lacks the class
   */
  public int indexOf(Sentiment sentiment) {
    int index = classes.indexOf(sentiment);
    if (index < 0) {
      throw new IllegalArgumentException(
          "The %s-point scale has no class %s; it has %s.".formatted(size(), sentiment, classes));
    }
    return index;
  }

  /**
   * Returns the class of this scale that a label falls in: "very" is dropped below five points, and
   * neutral has no place on two.
   */
  public Optional<Sentiment> place(Sentiment label) {
    if (classes.contains(label)) {
      return Optional.of(label);
    }
    return label == NEUTRAL
        ? Optional.empty()
        : Optional.of(label.value() < 0 ? NEGATIVE : POSITIVE);
  }
}
