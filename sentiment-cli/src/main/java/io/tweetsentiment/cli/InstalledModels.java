package io.tweetsentiment.cli;

import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.djl.Provenance;
import io.tweetsentiment.djl.Recipe;
import io.tweetsentiment.djl.SentimentModel;
import io.tweetsentiment.preprocess.Preprocessing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Model files, and the models that jars on the class path bundle. */
final class InstalledModels implements Models {
  @Override
  public Model open(String name) throws IOException {
    return new Stored(read(name));
  }

  /** Reads a bundled model by its name, or else a file. */
  static SentimentModel read(String name) throws IOException {
    List<String> bundled = SentimentModel.bundledNames();
    if (bundled.contains(name)) {
      return SentimentModel.bundled(name);
    }
    Path file = Path.of(name);
    if (!Files.exists(file) || Files.isDirectory(file)) {
      throw new IOException(
          "%s is neither a model file nor a bundled model (%s)."
              .formatted(name, String.join(", ", bundled)));
    }
    return SentimentModel.read(file);
  }

  @Override
  public Preprocessing preprocessing(@Nullable String recipe) {
    return (recipe == null ? Recipe.standard() : Recipe.named(recipe)).preprocessing();
  }

  private record Stored(SentimentModel model) implements Model {
    @Override
    public Set<Scale> scales() {
      return Set.copyOf(model.scales());
    }

    @Override
    public Map<String, @Nullable Object> description() {
      Fields validation = new Fields();
      for (Provenance.Score score : model.provenance().validation()) {
        validation.and(
            score.scale().size() + "_points",
            Fields.of("tweets", score.tweets())
                .and("balanced_macro_recall", score.macroRecall())
                .and("balanced_macro_mae", score.macroAbsoluteError())
                .map());
      }
      return Fields.of("recipe", model.recipe().name())
          .and("network", model.recipe().architecture())
          .and("vocabulary", model.vocabularySize())
          .and("parameters", model.parameterCount())
          .and("training", model.provenance().phases().stream().map(Stored::describe).toList())
          .and("validation", validation.map())
          .map();
    }

    private static Map<String, @Nullable Object> describe(Provenance.Phase phase) {
      return Fields.of("phase", phase.name())
          .and("data", phase.data())
          .and("schedule", phase.schedule())
          .and("seed", phase.seed())
          .and("epoch_kept", phase.epochKept())
          .map();
    }

    @Override
    public SentimentClassifier classifier(Scale scale, ComputeOptions options) {
      return model.classifier(scale, options.compute());
    }
  }
}
