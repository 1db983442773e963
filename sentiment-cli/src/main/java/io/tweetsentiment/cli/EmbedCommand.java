package io.tweetsentiment.cli;

import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.api.TweetSource;
import io.tweetsentiment.djl.Recipe;
import io.tweetsentiment.djl.vectors.SkipGram;
import io.tweetsentiment.djl.vectors.WordVectors;
import io.tweetsentiment.io.TweetFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** Word vectors from unlabelled tweets. */
@Command(
    name = "embed",
    description = "Learn word vectors from tweets, by skip-gram with negative sampling.",
    footer = {"%nExample:", "  sentiment embed tweets.txt.gz --output vectors.txt"})
final class EmbedCommand implements Callable<Integer> {
  @ParentCommand Main main;
  @Spec CommandSpec spec;
  @Mixin InputOptions input;

  @Parameters(paramLabel = "FILE", arity = "1..*", description = "Tweets; any labels are ignored.")
  List<Path> files = new ArrayList<>();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "VECTORS",
      required = true,
      order = 1,
      description = "The text file to write, gzipped if its name ends in .gz.")
  Path output = Path.of("");

  @Option(
      names = "--recipe",
      paramLabel = "RECIPE",
      order = 2,
      completionCandidates = RecipeOptions.Names.class,
      description = "Split words as this recipe does. Default: ${DEFAULT-VALUE}.")
  String recipe = "standard";

  @Option(
      names = "--dimension",
      paramLabel = "N",
      order = 3,
      description = "Numbers per word. Default: ${DEFAULT-VALUE}.")
  int dimension = 200;

  @Option(
      names = "--window",
      paramLabel = "N",
      order = 4,
      description = "Context words on each side. Default: ${DEFAULT-VALUE}.")
  int window = 5;

  @Option(
      names = "--negatives",
      paramLabel = "N",
      order = 5,
      description = "Negative samples per word. Default: ${DEFAULT-VALUE}.")
  int negatives = 5;

  @Option(
      names = "--epochs",
      paramLabel = "N",
      order = 6,
      description = "Passes over the tweets. Default: ${DEFAULT-VALUE}.")
  int epochs = 5;

  @Option(
      names = "--min-count",
      paramLabel = "N",
      order = 7,
      description = "Leave out rarer words. Default: ${DEFAULT-VALUE}.")
  int minCount = 5;

  @Option(
      names = "--seed",
      paramLabel = "N",
      order = 8,
      description = "With --threads 1, one seed gives one result. Default: ${DEFAULT-VALUE}.")
  long seed = 1;

  @Option(
      names = "--threads",
      paramLabel = "N",
      order = 9,
      description = "How many cores to use. Default: all.")
  int threads = Runtime.getRuntime().availableProcessors();

  @Override
  public Integer call() throws IOException {
    SkipGram skipGram = settings();
    Destination.check(output);
    List<TweetFile> sources =
        files.stream().map(path -> TweetFile.of(path, input.options())).toList();
    // A topic would be masked, and its words are worth learning.
    TweetSource<Tweet> tweets =
        () ->
            sources.stream()
                .flatMap(file -> file.tweets().open())
                .map(tweet -> Tweet.of(tweet.text()));
    WordVectors vectors;
    try (Progress progress = new Progress(main.terminal(), "Embedding")) {
      vectors = skipGram.train(tweets, fraction -> progress.update(fraction, ""));
    }
    vectors.write(output);
    main.terminal().note("Wrote " + vectors.words().size() + " words to " + output + ".");
    return 0;
  }

  private SkipGram settings() {
    try {
      return new SkipGram()
          .withPreprocessing(Recipe.named(recipe).preprocessing())
          .withDimension(dimension)
          .withWindow(window)
          .withNegatives(negatives)
          .withEpochs(epochs)
          .withMinCount(minCount)
          .withSeed(seed)
          .withThreads(threads)
          .withCheckpoints(Destination.checkpoints(output));
    } catch (IllegalArgumentException e) {
      throw new ParameterException(spec.commandLine(), e.getMessage(), e);
    }
  }
}
