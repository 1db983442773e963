package io.tweetsentiment.stats;

import io.tweetsentiment.api.Prevalence;
import io.tweetsentiment.api.Quantifier;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.api.Tweet;
import java.util.Map;
import java.util.Objects;

/**
 * Quantifiers over any classifier. They classify their input a batch at a time, and are usable
 * while the classifier is open.
 */
public final class Quantifiers {
  private Quantifiers() {}

  /** Returns the default, {@link QuantificationMethod#STANDARD}, with 90% intervals. */
  public static Quantifier standard(SentimentClassifier classifier) {
    return of(QuantificationMethod.STANDARD, classifier);
  }

  /**
   * Returns the default with intervals of another confidence, such as 0.95.
   *
   * @throws IllegalArgumentException unless it is above 0 and below 1
   */
  public static Quantifier standard(SentimentClassifier classifier, double confidence) {
    Aggregator aggregator = Aggregator.of(QuantificationMethod.STANDARD, classifier);
    return new Aggregating(classifier, aggregator.withConfidence(confidence));
  }

  /** Returns a quantifier that counts the likeliest labels. */
  public static Quantifier classifyAndCount(SentimentClassifier classifier) {
    return of(QuantificationMethod.CLASSIFY_AND_COUNT, classifier);
  }

  /** Returns a quantifier that averages the probabilities. */
  public static Quantifier probabilityAverage(SentimentClassifier classifier) {
    return of(QuantificationMethod.PROBABILITY_AVERAGE, classifier);
  }

  /**
   * Returns a quantifier by any method.
   *
   * @throws IllegalArgumentException if the method needs a calibration and the classifier has none
   */
  public static Quantifier of(QuantificationMethod method, SentimentClassifier classifier) {
    return new Aggregating(classifier, Aggregator.of(method, classifier));
  }

  private record Aggregating(SentimentClassifier classifier, Aggregator aggregator)
      implements Quantifier {
    @Override
    public Prevalence quantify(Iterable<Tweet> tweets) {
      Aggregator.Accumulator all = aggregator.start();
      Batches.classify(classifier, tweets.iterator(), tweet -> tweet, (tweet, p) -> all.add(p));
      return all.prevalence();
    }

    @Override
    public Map<String, Prevalence> quantifyByTopic(Iterable<Tweet> tweets) {
      GroupedShares<String> topics = new GroupedShares<>(aggregator);
      Batches.classify(
          classifier,
          tweets.iterator(),
          tweet -> tweet,
          (tweet, p) -> topics.add(Objects.requireNonNullElse(tweet.topic(), ""), p));
      return topics.prevalences();
    }
  }
}
