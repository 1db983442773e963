package io.tweetsentiment.api;

import java.util.Collection;
import java.util.stream.Stream;

/**
 * Tweets that can be read many times, for corpora too large to hold in memory.
 *
 * @param <T> {@link Tweet} or {@link LabelledTweet}
 */
@FunctionalInterface
public interface TweetSource<T> {
  /**
   * Reads the tweets from the start, in the same order every time. The caller closes the stream.
   *
   * @throws java.io.UncheckedIOException if reading fails, here or while the stream is consumed
   */
  Stream<T> open();

  /** Returns a source over tweets that are in memory. */
  static <T> TweetSource<T> of(Collection<T> tweets) {
    return tweets::stream;
  }
}
