package io.tweetsentiment.examples;

import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Sentiment;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.api.Tweet;
import java.util.List;

/** Classifies a text, a tweet about a topic, and a batch. */
public final class FirstClassification {
  public static void main(String[] args) {
    try (SentimentClassifier classifier = SentimentClassifier.load()) {
      Prediction prediction = classifier.classify("Not bad at all 😍");
      System.out.println(prediction.label()); // positive
      System.out.println(prediction.score()); // from -1 to 1
      System.out.println(prediction.probability(Sentiment.POSITIVE));

      System.out.println(classifier.classify(Tweet.about("Zorb", "So glad I moved to Zorb")));

      List<Tweet> tweets = List.of(Tweet.of("Worst flight ever"), Tweet.of("The shop opens at 9"));
      classifier.classifyAll(tweets).forEach(System.out::println); // in order
    }
  }
}
