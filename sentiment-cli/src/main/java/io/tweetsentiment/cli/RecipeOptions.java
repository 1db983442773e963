package io.tweetsentiment.cli;

import io.tweetsentiment.djl.Recipe;
import io.tweetsentiment.djl.Schedule;
import io.tweetsentiment.djl.Training;
import io.tweetsentiment.djl.nn.Fusion;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What to train: a recipe or a model to go on from, and changes to it. */
final class RecipeOptions {
  @Spec(Spec.Target.MIXEE)
  CommandSpec spec;

  @Option(
      names = "--recipe",
      paramLabel = "RECIPE",
      order = 2,
      completionCandidates = Names.class,
      description = "One of ${COMPLETION-CANDIDATES}. Default: standard.")
  @Nullable String name;

  @Option(
      names = "--from",
      paramLabel = "MODEL",
      order = 3,
      description = "Go on from a model file, or fine-tune a bundled model such as en.")
  @Nullable String from;

  @Option(
      names = "--encoder",
      paramLabel = "DIR",
      order = 4,
      description = "The uncased BERT, in the Hugging Face layout, that a transformer starts from.")
  @Nullable Path encoder;

  @Option(
      names = "--windows",
      paramLabel = "N",
      split = ",",
      order = 30,
      description = "A fusion network's convolution windows, as in 3,4,5.")
  List<Integer> windows = new ArrayList<>();

  @Option(
      names = "--bidirectional",
      order = 31,
      description = "Give a fusion network a GRU in each direction.")
  boolean bidirectional;

  @Option(
      names = "--epochs",
      paramLabel = "N",
      order = 32,
      description = "Passes over the labelled tweets. Default: the recipe's.")
  @Nullable Integer epochs;

  @Option(
      names = "--rate",
      paramLabel = "X",
      order = 33,
      description = "Their learning rate. Default: the recipe's.")
  @Nullable Double rate;

  @Option(
      names = "--batch-size",
      paramLabel = "N",
      order = 34,
      description = "Their batch size. Default: the recipe's.")
  @Nullable Integer batchSize;

  Training training() throws IOException {
    if (from != null && (name != null || changesNetwork())) {
      throw new ParameterException(
          spec.commandLine(),
          "A model brings its own recipe: leave out --from, or --recipe, --windows and --bidirectional.");
    }
    Recipe recipe;
    try {
      recipe = recipe();
      adjust(recipe.supervised());
    } catch (IllegalArgumentException e) {
      throw new ParameterException(spec.commandLine(), e.getMessage(), e);
    }
    Training training =
        from == null ? Training.of(recipe) : Training.from(InstalledModels.read(from));
    return (encoder == null ? training : training.encoder(encoder)).schedule(this::adjust);
  }

  private boolean changesNetwork() {
    return bidirectional || !windows.isEmpty();
  }

  private Recipe recipe() {
    Recipe recipe = name == null ? Recipe.standard() : Recipe.named(name);
    if (!changesNetwork()) {
      return recipe;
    }
    if (!(recipe.architecture() instanceof Fusion fusion)) {
      throw new IllegalArgumentException(
          "--windows and --bidirectional need a fusion network, and " + name + " has none.");
    }
    Fusion widened = windows.isEmpty() ? fusion : fusion.withWindows(windows);
    return recipe.withArchitecture(bidirectional ? widened.withBidirectional(true) : widened);
  }

  private Schedule adjust(Schedule schedule) {
    Schedule adjusted = epochs == null ? schedule : schedule.withEpochs(epochs);
    adjusted = rate == null ? adjusted : adjusted.withRate(rate);
    return batchSize == null ? adjusted : adjusted.withBatchSize(batchSize);
  }

  /** The recipes, for help and completion. */
  static final class Names implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Recipe.names().iterator();
    }
  }
}
