package io.tweetsentiment.cli;

import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.preprocess.Preprocessing;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The models on the class path. */
final class InstalledModels implements Models {
  @Override
  public Model open(String name) {
    return new Model() {
      @Override
      public Set<Scale> scales() {
        return Set.of(Scale.values());
      }

      @Override
      public Map<String, Object> description() {
        return Map.of();
      }

      @Override
      public SentimentClassifier classifier(Scale scale, ComputeOptions compute) {
        return SentimentClassifier.load(name, scale);
      }
    };
  }

  @Override
  public Preprocessing preprocessing(@Nullable String recipe) {
    if (recipe != null) {
      throw new IllegalArgumentException("No recipe is installed.");
    }
    return Preprocessing.STANDARD;
  }
}
