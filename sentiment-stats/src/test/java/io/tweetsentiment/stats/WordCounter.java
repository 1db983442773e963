package io.tweetsentiment.stats;

import static io.tweetsentiment.api.Scale.THREE_POINT;

import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.preprocess.Normalizer;
import io.tweetsentiment.preprocess.Preprocessing;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A three-point classifier that weighs "good" and "love" against "bad" and "waste". */
final class WordCounter implements SentimentClassifier {
  private static final Normalizer NORMALIZER = new Normalizer(Preprocessing.STANDARD);
  private static final Map<String, Integer> WEIGHTS =
      Map.of("good", 1, "love", 2, "bad", -1, "waste", -2);

  final List<Integer> batchSizes = new ArrayList<>();
  long charactersRead;
  boolean closed;

  @Override
  public Scale scale() {
    return THREE_POINT;
  }

  @Override
  public List<Prediction> classifyAll(List<Tweet> tweets) {
    batchSizes.add(tweets.size());
    tweets.forEach(tweet -> charactersRead += tweet.text().length());
    return tweets.stream().map(WordCounter::predict).toList();
  }

  @Override
  public void close() {
    closed = true;
  }

  static Prediction predict(Tweet tweet) {
    List<String> words = NORMALIZER.words(tweet);
    double sum = words.stream().mapToInt(word -> WEIGHTS.getOrDefault(word, 0)).sum();
    Set<Prediction.Flag> flags = words.isEmpty() ? Set.of(Prediction.Flag.EMPTY) : Set.of();
    return Prediction.of(THREE_POINT, Vectors.softmax(new double[] {-sum, 0.5, sum}), flags);
  }
}
