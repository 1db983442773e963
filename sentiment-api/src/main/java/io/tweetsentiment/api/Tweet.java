package io.tweetsentiment.api;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A text, and what the question is about.
 *
 * @param text the text as posted, of at most {@link #MAX_LENGTH} characters
 * @param topic what the sentiment is towards, as plain text; null or blank asks about the whole
 *     tweet
 */
public record Tweet(String text, @Nullable String topic) {
  /** The most characters that a text or a topic may have. */
  public static final int MAX_LENGTH = 100_000;

  /**
   * Creates a tweet.
   *
   * @throws IllegalArgumentException if the text or the topic is longer than {@link #MAX_LENGTH}
   */
  public Tweet {
    checkLength("text", Objects.requireNonNull(text, "text"));
    if (topic != null) {
      checkLength("topic", topic);
      topic = topic.isBlank() ? null : topic;
    }
  }

  /** Returns a tweet to be judged as a whole. */
  public static Tweet of(String text) {
    return new Tweet(text, null);
  }

  /** Returns a tweet to be judged by what it says of a topic. */
  public static Tweet about(String topic, String text) {
    return new Tweet(text, Objects.requireNonNull(topic, "topic"));
  }

  private static void checkLength(String part, String value) {
    int length = value.length() <= MAX_LENGTH ? 0 : value.codePointCount(0, value.length());
    if (length > MAX_LENGTH) {
      throw new IllegalArgumentException(
          "The %s has %s characters and the limit is %s. Split or shorten it."
              .formatted(part, length, MAX_LENGTH));
    }
  }
}
