package io.tweetsentiment.examples;

import io.tweetsentiment.api.Prevalence;
import io.tweetsentiment.api.Quantifier;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.io.TweetFile;
import io.tweetsentiment.stats.Quantifiers;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;

/** Tells what share of a file's tweets feel each way about each topic. Argument: the file. */
public final class SharesByTopic {
  @SuppressWarnings("StreamToIterable") // a quantifier reads its input once
  public static void main(String[] args) {
    try (SentimentClassifier classifier = SentimentClassifier.load();
        Stream<Tweet> tweets = TweetFile.of(Path.of(args[0])).tweets().open()) {
      Quantifier quantifier = Quantifiers.standard(classifier);

      // The tweets stream through, so the file can be larger than memory.
      Map<String, Prevalence> byTopic = quantifier.quantifyByTopic(tweets::iterator);

      byTopic.forEach((topic, shares) -> System.out.println(topic + ", " + shares));
    }
  }
}
