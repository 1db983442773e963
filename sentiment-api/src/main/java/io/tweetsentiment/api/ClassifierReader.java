package io.tweetsentiment.api;

import java.io.IOException;
import java.io.InputStream;

/**
 * Offers a model file format, through {@link java.util.ServiceLoader}, to code that works with any
 * classifier. sentiment-djl registers the reader of the files that it saves.
 */
public interface ClassifierReader {
  /**
   * Returns a new classifier, which the caller closes, from a stream, which stays open.
   *
   * @param name what to call the file in messages
   * @throws IOException if it is not an intact model in this reader's format
   * @throws IllegalArgumentException if the model does not answer on that scale
   */
  SentimentClassifier read(InputStream in, String name, Scale scale) throws IOException;
}
