package io.tweetsentiment.api;

import java.util.List;
import java.util.Objects;

/**
 * Tweets labelled on one scale. The scale gives a label its meaning: on three points "positive"
 * includes the very positive, and on five it does not.
 *
 * @param name where the tweets come from, for messages and for a model's provenance
 */
public record LabelledSet(String name, Scale scale, List<LabelledTweet> tweets) {
  /**
   * Creates a set.
   *
   * @throws IllegalArgumentException if a label is not on the scale
   */
  public LabelledSet {
    Objects.requireNonNull(name, "name");
    tweets = List.copyOf(tweets);
    tweets.forEach(tweet -> scale.indexOf(tweet.label()));
  }

  /** Returns a set on the smallest scale that has all its labels. */
  public static LabelledSet of(String name, List<LabelledTweet> tweets) {
    Scale scale = Scale.holding(tweets.stream().map(LabelledTweet::label).distinct().toList());
    return new LabelledSet(name, scale, tweets);
  }

  /** Returns the set as another scale sees it, less the tweets that it has no place for. */
  public LabelledSet on(Scale other) {
    List<LabelledTweet> placed =
        tweets.stream()
            .flatMap(t -> other.place(t.label()).map(l -> new LabelledTweet(t.tweet(), l)).stream())
            .toList();
    return new LabelledSet(name, other, placed);
  }

  /** Returns the tweets without their labels, in order. */
  public List<Tweet> unlabelled() {
    return tweets.stream().map(LabelledTweet::tweet).toList();
  }
}
