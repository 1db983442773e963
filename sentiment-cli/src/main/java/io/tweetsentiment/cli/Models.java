package io.tweetsentiment.cli;

import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.preprocess.Preprocessing;
import java.io.IOException;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Where commands get their models and recipes. */
interface Models {
  /** A model that is ready to be described, or to answer. */
  interface Model {
    Set<Scale> scales();

    /** Returns how the model was made, as texts, numbers, and lists and maps of them. */
    Map<String, @Nullable Object> description();

    SentimentClassifier classifier(Scale scale, ComputeOptions compute);
  }

  /** Opens a model by its file, or a bundled one by its name. */
  Model open(String name) throws IOException;

  /** Returns the preprocessing of a recipe, or of the default one. */
  Preprocessing preprocessing(@Nullable String recipe);
}
