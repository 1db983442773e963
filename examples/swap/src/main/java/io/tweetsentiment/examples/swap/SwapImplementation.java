package io.tweetsentiment.examples.swap;

import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.stats.Quantifiers;
import java.util.List;

/** Names no implementation: the class path has {@link WordList} in place of the bundled model. */
public final class SwapImplementation {
  public static void main(String[] args) {
    // With both on the class path, choose one: load("word-list", Scale.THREE_POINT).
    try (SentimentClassifier classifier = SentimentClassifier.load()) {
      System.out.println(classifier.getClass().getSimpleName());
      System.out.println(classifier.classify("So glad I moved to Zorb"));

      List<Tweet> tweets = List.of(Tweet.of("Love it"), Tweet.of("Great"), Tweet.of("Too slow"));
      System.out.println(Quantifiers.classifyAndCount(classifier).quantify(tweets));
    }
  }
}
