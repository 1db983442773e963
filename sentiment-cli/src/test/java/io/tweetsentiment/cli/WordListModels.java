package io.tweetsentiment.cli;

import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.preprocess.Preprocessing;
import io.tweetsentiment.stats.Calibrations;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A model that knows "good" and "bad", so that commands can be tested without a network. */
final class WordListModels implements Models, Models.Model {
  @Override
  public Model open(String name) {
    return this;
  }

  @Override
  public Preprocessing preprocessing(String recipe) {
    return new InstalledModels().preprocessing(recipe);
  }

  @Override
  public Set<Scale> scales() {
    return Set.of(Scale.TWO_POINT, Scale.THREE_POINT);
  }

  @Override
  public Map<String, Object> description() {
    return Map.of("words", List.of("good", "bad"));
  }

  @Override
  public SentimentClassifier classifier(Scale scale, ComputeOptions compute) {
    SentimentClassifier raw =
        new SentimentClassifier() {
          @Override
          public Scale scale() {
            return scale;
          }

          @Override
          public List<Prediction> classifyAll(List<Tweet> tweets) {
            return tweets.stream().map(tweet -> predict(scale, tweet.text())).toList();
          }
        };
    double[] prior = scale == Scale.TWO_POINT ? new double[] {1, 9} : new double[] {1, 1, 1};
    return Calibrations.calibrated(raw, Calibrations.fit(List.of(), List.of(), prior));
  }

  private static Prediction predict(Scale scale, String text) {
    double[] probabilities = new double[scale.size()];
    Arrays.fill(probabilities, 0.1);
    int best = text.contains("bad") ? 0 : text.contains("good") ? scale.size() - 1 : 1;
    probabilities[best] = 1 - 0.1 * (scale.size() - 1);
    if (scale == Scale.TWO_POINT && text.contains("meh")) {
      return Prediction.of(scale, 0.4, 0.6);
    }
    return Prediction.of(
        scale, probabilities, text.isBlank() ? Set.of(Prediction.Flag.EMPTY) : Set.of());
  }
}
