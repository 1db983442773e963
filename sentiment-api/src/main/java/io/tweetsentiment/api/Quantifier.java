package io.tweetsentiment.api;

import java.util.Map;

/**
 * Tells what share of many tweets feel each way. {@code Quantifiers} in sentiment-stats makes one
 * from any classifier. Quantifiers are immutable and thread-safe, and read their input once.
 */
public interface Quantifier {
  /** Returns the shares among all these tweets, each judged towards its topic if it has one. */
  Prevalence quantify(Iterable<Tweet> tweets);

  /**
   * Returns the shares for each topic, by its exact text, in order of first appearance. Tweets
   * without a topic come under the empty string.
   */
  Map<String, Prevalence> quantifyByTopic(Iterable<Tweet> tweets);
}
