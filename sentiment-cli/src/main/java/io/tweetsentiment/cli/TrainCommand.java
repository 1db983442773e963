package io.tweetsentiment.cli;

import io.tweetsentiment.api.LabelledSet;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.djl.Provenance;
import io.tweetsentiment.djl.SentimentModel;
import io.tweetsentiment.djl.Training;
import io.tweetsentiment.io.LeftOut;
import io.tweetsentiment.io.ReadOptions;
import io.tweetsentiment.io.TweetFile;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** A model from labelled files. */
@Command(
    name = "train",
    description = "Train a model, or fine-tune one, on labelled tweets.",
    footer = {
      "%nExamples:",
      "  sentiment train mine.csv --from en --output mine.model",
      "  sentiment train *-BD.tsv --recipe finki --vectors glove.zip --output f.model",
      "%nA run that is killed goes on from its checkpoint when it is started again."
    })
final class TrainCommand implements Callable<Integer> {
  private static final Duration CHECKPOINT_INTERVAL = Duration.ofSeconds(30);

  @ParentCommand Main main;
  @Spec CommandSpec spec;
  @Mixin RecipeOptions recipe;
  @Mixin InputOptions input;
  @Mixin LabelOptions labels;
  @Mixin ComputeOptions compute;

  @Parameters(paramLabel = "FILE", description = "Labelled tweets; - is standard input.")
  List<String> names = new ArrayList<>();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "MODEL",
      required = true,
      order = 1,
      description = "The model file to write. It is replaced only on success.")
  Path output = Path.of("");

  @Option(
      names = "--validation",
      paramLabel = "FILE",
      order = 10,
      description = "Tweets that choose the epoch and fit the calibration. Default: 15%% held out.")
  List<String> validation = new ArrayList<>();

  @Option(
      names = "--vectors",
      paramLabel = "FILE",
      order = 11,
      description = "Word vectors in the GloVe or word2vec text format. Default: random.")
  @Nullable Path vectors;

  @Option(
      names = "--distant",
      paramLabel = "FILE",
      order = 12,
      description = "Tweets to pre-train on, labelled by their emoticons and emoji.")
  List<Path> distant = new ArrayList<>();

  @Option(
      names = "--auxiliary",
      paramLabel = "FILE",
      order = 13,
      description = "Tweets labelled by other standards, trained under a head of their own.")
  List<String> auxiliary = new ArrayList<>();

  @Option(
      names = "--teacher",
      paramLabel = "MODEL",
      order = 13,
      description = "A better model, such as en-large, whose answers on --unlabelled are learned.")
  @Nullable String teacher;

  @Option(
      names = "--unlabelled",
      paramLabel = "FILE",
      order = 13,
      description = "Tweets for the teacher to answer.")
  List<String> unlabelled = new ArrayList<>();

  @Option(
      names = "--exclude",
      paramLabel = "FILE",
      order = 14,
      description = "Leave out the tweets that recur in this file, such as a test set.")
  List<String> excluded = new ArrayList<>();

  @Option(
      names = "--generated",
      order = 15,
      description = "Add generated English sentences that teach negation, contrast and emoji.")
  boolean generated;

  @Option(
      names = "--adversarial",
      order = 15,
      description = "Also learn from slightly misleading copies. Twice as slow, and more accurate.")
  boolean adversarial;

  @Option(
      names = "--scale",
      paramLabel = "2|3|5",
      split = ",",
      order = 16,
      description = "The scales to answer on. Default: those of the labels.")
  List<Scale> scales = new ArrayList<>();

  @Option(
      names = "--seed",
      paramLabel = "N",
      order = 17,
      description = "One seed gives one model. Default: 1.")
  long seed = 1;

  @Option(names = "--compact", order = 18, description = "Store large matrices in 8 bits.")
  boolean compact;

  @Override
  public Integer call() throws IOException {
    if (names.isEmpty() && distant.isEmpty()) {
      throw new ParameterException(spec.commandLine(), "Give labelled files, or --distant.");
    }
    if ((teacher == null) != unlabelled.isEmpty()) {
      throw new ParameterException(spec.commandLine(), "Give --teacher and --unlabelled together.");
    }
    Training training = recipe.training();
    Destination.check(output);
    addInputs(training);
    SentimentModel model;
    try (TrainingDisplay display = new TrainingDisplay(main.terminal())) {
      model =
          training
              .scales(scales.toArray(Scale[]::new))
              .seed(seed)
              .compute(compute.compute())
              .checkpoints(Destination.checkpoints(output), CHECKPOINT_INTERVAL)
              .listener(display)
              .run();
    }
    (compact ? model.compact() : model).save(output);
    for (Provenance.Score score : model.provenance().validation()) {
      main.terminal()
          .note(
              String.format(
                  Locale.ROOT,
                  "%d points: macro-recall %.3f (balanced decision) on %d held-out tweets.",
                  score.scale().size(),
                  score.macroRecall(),
                  score.tweets()));
    }
    main.terminal().note("Wrote " + output + ".");
    return 0;
  }

  private void addInputs(Training training) throws IOException {
    LeftOut leftOut = new LeftOut();
    read(names, leftOut).forEach(training::on);
    read(auxiliary, leftOut).forEach(training::auxiliary);
    read(validation, leftOut).forEach(training::validateOn);
    read(excluded, new LeftOut()).forEach(training::exclude);
    main.terminal().note(leftOut);
    for (Path path : distant) {
      TweetFile file = TweetFile.of(path, input.options());
      if (file.hasLabels()) {
        training.distantLabelled(file.name(), file.labelledTweets());
      } else {
        training.distant(file.name(), file.tweets());
      }
    }
    if (teacher != null) {
      SentimentModel model = InstalledModels.read(teacher);
      for (TweetFile file : input.files(unlabelled, input.options(), main.terminal())) {
        try (Stream<Tweet> tweets = file.tweets().open()) {
          training.taughtBy(model, file.name(), tweets.toList());
        }
      }
    }
    if (vectors != null) {
      training.vectors(vectors);
    }
    if (generated) {
      training.withGeneratedSentences();
    }
    if (adversarial) {
      training.withAdversarialExamples();
    }
  }

  private List<LabelledSet> read(List<String> files, LeftOut leftOut) {
    ReadOptions options = labels.addTo(input.options(), scales.size() == 1 ? scales.get(0) : null);
    return input.files(files, options, main.terminal()).stream()
        .map(file -> file.labelled(leftOut))
        .toList();
  }
}
