package io.tweetsentiment.api;

import java.util.Objects;

/** A tweet with its true sentiment: towards its topic if it has one, otherwise overall. */
public record LabelledTweet(Tweet tweet, Sentiment label) {
  /** Creates a labelled tweet. */
  public LabelledTweet {
    Objects.requireNonNull(tweet, "tweet");
    Objects.requireNonNull(label, "label");
  }

  /** Returns a labelled text that has no topic. */
  public static LabelledTweet of(String text, Sentiment label) {
    return new LabelledTweet(Tweet.of(text), label);
  }
}
