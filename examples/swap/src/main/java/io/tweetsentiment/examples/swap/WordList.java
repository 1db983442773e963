package io.tweetsentiment.examples.swap;

import io.tweetsentiment.api.ClassifierProvider;
import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.api.Tweet;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** A classifier that counts words. Any implementation needs only these two public methods. */
public final class WordList implements SentimentClassifier {
  private static final Set<String> GOOD = Set.of("best", "glad", "good", "great", "love");
  private static final Set<String> BAD = Set.of("awful", "bad", "hate", "slow", "worst");

  @Override
  public Scale scale() {
    return Scale.THREE_POINT;
  }

  @Override
  public List<Prediction> classifyAll(List<Tweet> tweets) {
    return tweets.stream().map(this::count).toList();
  }

  private Prediction count(Tweet tweet) {
    List<String> words = Arrays.asList(tweet.text().toLowerCase(Locale.ROOT).split("\\W+"));
    double negative = 0.1 + words.stream().filter(BAD::contains).count();
    double neutral = 0.5;
    double positive = 0.1 + words.stream().filter(GOOD::contains).count();
    double all = negative + neutral + positive;
    return Prediction.of(scale(), negative / all, neutral / all, positive / all);
  }

  /** Named in {@code META-INF/services/io.tweetsentiment.api.ClassifierProvider}. */
  public static final class Provider implements ClassifierProvider {
    @Override
    public String name() {
      return "word-list";
    }

    @Override
    public SentimentClassifier load(Scale scale) {
      if (scale != Scale.THREE_POINT) {
        throw new IllegalArgumentException("The word list answers on three points only.");
      }
      return new WordList();
    }
  }
}
