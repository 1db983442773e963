package io.tweetsentiment.api;

import java.util.List;
import java.util.Optional;

/**
 * Tells how tweets feel. Classifiers are immutable and thread-safe: load one and share it.
 *
 * <p>An implementation needs only {@link #scale()} and {@link #classifyAll(List)}. To be found by
 * {@link #load()} it also registers a {@link ClassifierProvider}.
 */
public interface SentimentClassifier extends AutoCloseable {
  /** Loads the one model on the class path, on three points. See {@link #load(Scale)}. */
  static SentimentClassifier load() {
    return load(Scale.THREE_POINT);
  }

  /**
   * Loads the one model on the class path.
   *
   * @throws IllegalStateException if there is none, or more than one
   */
  static SentimentClassifier load(Scale scale) {
    return Providers.installed().only().load(scale);
  }

  /**
   * Loads a model on the class path by its name, such as {@code en}.
   *
   * @throws IllegalArgumentException if no model has that name
   */
  static SentimentClassifier load(String name, Scale scale) {
    return Providers.installed().named(name).load(scale);
  }

  /** Returns the scale of every prediction. */
  Scale scale();

  /** Returns one prediction per tweet, in order. Much faster per tweet than single calls. */
  List<Prediction> classifyAll(List<Tweet> tweets);

  /**
   * Classifies as {@link #classifyAll(List)} does, on at most this many cores, for a caller that
   * shares the machine. An implementation that works on the calling thread need not override it.
   */
  default List<Prediction> classifyAll(List<Tweet> tweets, int cores) {
    return classifyAll(tweets);
  }

  /** Classifies one tweet. */
  default Prediction classify(Tweet tweet) {
    return classifyAll(List.of(tweet)).get(0);
  }

  /**
   * Classifies a text as a whole.
   *
   * @throws IllegalArgumentException if it is longer than {@link Tweet#MAX_LENGTH}
   */
  default Prediction classify(String text) {
    return classify(Tweet.of(text));
  }

  /** Returns what is known of this classifier's errors. Its predictions already reflect it. */
  default Optional<Calibration> calibration() {
    return Optional.empty();
  }

  /** Frees what the classifier holds. */
  @Override
  default void close() {}
}
