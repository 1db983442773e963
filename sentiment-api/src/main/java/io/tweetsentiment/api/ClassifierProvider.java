package io.tweetsentiment.api;

/**
 * Offers a model to {@link SentimentClassifier#load()}, through {@link java.util.ServiceLoader}.
 */
public interface ClassifierProvider {
  /** Returns the name by which users choose this model, such as {@code en}. */
  String name();

  /**
   * Returns a new classifier, which the caller closes.
   *
   * @throws IllegalArgumentException if the model does not answer on that scale
   */
  SentimentClassifier load(Scale scale);
}
