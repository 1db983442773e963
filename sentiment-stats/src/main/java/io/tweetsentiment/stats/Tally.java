package io.tweetsentiment.stats;

import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Scale;
import java.util.Arrays;

/**
 * Running sums of predictions, in constant memory. Tallies of the parts of a stream merge into the
 * tally of the whole, and an {@link Aggregator} turns one into shares. Not thread-safe: keep one
 * per thread and merge them.
 */
public final class Tally {
  private static final int COUNT = 0;
  private static final int EMPTY = 1;
  private static final int UNKNOWN = 2;
  private static final int FIRST_SUM = 3;

  /** The sums that are kept for each class. */
  enum Sum {
    LABELS,
    PROBABILITIES,
    /**
     * The probabilities of negative, neutral and positive, squared and scaled to sum to 1 again. A
     * "very" class keeps its part of its side, since squared alone it would all but vanish.
     */
    SHARPENED
  }

  private static final int SUMS = Sum.values().length;

  private final Scale scale;
  private final double[] state;

  /** Creates a tally of no predictions. */
  public Tally(Scale scale) {
    this.scale = scale;
    this.state = new double[FIRST_SUM + SUMS * scale.size()];
  }

  /**
   * Returns the tally whose {@link #toArray()} this is.
   *
   * @throws IllegalArgumentException if it is not the state of a tally on this scale
   */
  public static Tally fromArray(Scale scale, double[] state) {
    Tally tally = new Tally(scale);
    boolean valid = state.length == tally.state.length;
    if (valid) {
      System.arraycopy(state, 0, tally.state, 0, state.length);
      valid =
          Arrays.stream(state).allMatch(value -> value >= 0 && Double.isFinite(value))
              && Arrays.stream(Sum.values()).allMatch(tally::addsUp);
    }
    if (!valid) {
      throw new IllegalArgumentException(
          "This is not the state of a tally on %s points. Pass what toArray() returned."
              .formatted(scale.size()));
    }
    return tally;
  }

  /**
   * Adds a prediction, and returns this tally. An empty one is counted apart, and moves no share.
   *
   * @throws IllegalArgumentException if it is on another scale
   */
  public Tally add(Prediction prediction) {
    checkScale(scale, prediction.scale());
    if (prediction.isEmpty()) {
      state[EMPTY]++;
      return this;
    }
    state[COUNT]++;
    if (prediction.flags().contains(Prediction.Flag.MOSTLY_UNKNOWN)) {
      state[UNKNOWN]++;
    }
    state[start(Sum.LABELS) + scale.indexOf(prediction.label())]++;
    double[] probabilities = prediction.probabilities();
    double[] sides = new double[3];
    for (int i = 0; i < probabilities.length; i++) {
      sides[side(i)] += probabilities[i];
    }
    double squares = sides[0] * sides[0] + sides[1] * sides[1] + sides[2] * sides[2];
    for (int i = 0; i < probabilities.length; i++) {
      state[start(Sum.PROBABILITIES) + i] += probabilities[i];
      state[start(Sum.SHARPENED) + i] += probabilities[i] * sides[side(i)] / squares;
    }
    return this;
  }

  /**
   * Adds everything in another tally, and returns this one.
   *
   * @throws IllegalArgumentException if it is on another scale
   */
  public Tally merge(Tally other) {
    checkScale(scale, other.scale);
    for (int i = 0; i < state.length; i++) {
      state[i] += other.state[i];
    }
    return this;
  }

  /** Returns the scale of the predictions. */
  public Scale scale() {
    return scale;
  }

  /** Returns the number of predictions, less the empty ones. */
  public long count() {
    return (long) state[COUNT];
  }

  /** Returns the number of tweets that had nothing to read. */
  public long empty() {
    return (long) state[EMPTY];
  }

  /** Returns how many of the counted tweets were mostly unknown to the model. */
  public long mostlyUnknown() {
    return (long) state[UNKNOWN];
  }

  /**
   * Returns a copy of the state, to send between processes of one version of this library. Adding
   * two states element by element merges them.
   */
  public double[] toArray() {
    return state.clone();
  }

  double[] sums(Sum sum) {
    return Arrays.copyOfRange(state, start(sum), start(sum) + scale.size());
  }

  /** Returns a sum's mean over the tweets, of which there must be one. */
  double[] mean(Sum sum) {
    return Vectors.normalized(sums(sum));
  }

  /** Returns 0 for a negative class, 1 for neutral and 2 for a positive one. */
  private int side(int index) {
    return 1 + Integer.signum(2 * index + 1 - scale.size());
  }

  private boolean addsUp(Sum sum) {
    return Math.abs(Vectors.sum(sums(sum)) - state[COUNT]) <= 1e-4 * state[COUNT];
  }

  @SuppressWarnings("EnumOrdinal") // the state's layout is private
  private int start(Sum sum) {
    return FIRST_SUM + sum.ordinal() * scale.size();
  }

  static void checkScale(Scale expected, Scale actual) {
    if (actual != expected) {
      throw new IllegalArgumentException(
          "Expected the %s-point scale, but got the %s-point one."
              .formatted(expected.size(), actual.size()));
    }
  }
}
