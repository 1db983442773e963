package io.tweetsentiment.stats;

import io.tweetsentiment.api.LabelledTweet;
import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.api.Tweet;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Classifies any number of tweets a batch at a time, in bounded memory. */
final class Batches {
  private static final int MOST_TWEETS = 4096;
  private static final int MOST_CHARACTERS = 2_000_000;

  private Batches() {}

  /** Passes each item on with its prediction, in order. */
  static <T> void classify(
      SentimentClassifier classifier,
      Iterator<T> rest,
      Function<T, Tweet> tweetOf,
      BiConsumer<T, Prediction> action) {
    while (rest.hasNext()) {
      List<T> batch = new ArrayList<>();
      List<Tweet> tweets = new ArrayList<>();
      int characters = 0;
      while (batch.size() < MOST_TWEETS && characters < MOST_CHARACTERS && rest.hasNext()) {
        T item = rest.next();
        Tweet tweet = tweetOf.apply(item);
        batch.add(item);
        tweets.add(tweet);
        characters += tweet.text().length();
      }
      List<Prediction> predictions = classifier.classifyAll(tweets);
      checkPaired(tweets, predictions);
      Iterator<T> item = batch.iterator();
      predictions.forEach(prediction -> action.accept(item.next(), prediction));
    }
  }

  static List<Prediction> classify(SentimentClassifier classifier, List<LabelledTweet> tweets) {
    List<Prediction> predictions = new ArrayList<>();
    classify(classifier, tweets.iterator(), LabelledTweet::tweet, (tweet, p) -> predictions.add(p));
    return predictions;
  }

  static void checkPaired(List<?> tweets, List<Prediction> predictions) {
    if (tweets.size() != predictions.size()) {
      throw new IllegalArgumentException(
          "Expected one prediction per tweet, but got %s for %s tweets."
              .formatted(predictions.size(), tweets.size()));
    }
  }
}
