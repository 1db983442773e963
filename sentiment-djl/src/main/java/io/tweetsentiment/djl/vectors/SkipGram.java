package io.tweetsentiment.djl.vectors;

import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.api.TweetSource;
import io.tweetsentiment.djl.internal.Require;
import io.tweetsentiment.preprocess.Normalizer;
import io.tweetsentiment.preprocess.Preprocessing;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Learns word vectors from unlabelled tweets, by skip-gram with negative sampling (Mikolov,
 * Sutskever, Chen, Corrado and Dean 2013).
 *
 * <p>Immutable and thread-safe. Each {@code with} method returns a copy, and throws {@link
 * IllegalArgumentException} for a value out of range.
 *
 * <pre>{@code
 * WordVectors vectors = new SkipGram().withEpochs(10).train(tweets, done -> {});
 * }</pre>
 */
public final class SkipGram {
  /** Changed only before it is assigned to the final field. */
  private static final class Settings {
    int dimension = 200;
    int window = 5;
    int negatives = 5;
    int epochs = 5;
    int minCount = 5;
    double subsampling = 1e-4;
    double rate = 0.05;
    long seed = 1;
    int threads = Runtime.getRuntime().availableProcessors();
    Preprocessing preprocessing = Preprocessing.STANDARD;
    @Nullable Path checkpoints;
  }

  private final Settings settings;

  /** Creates the default settings. */
  public SkipGram() {
    settings = new Settings();
  }

  private SkipGram(Settings original, Consumer<Settings> change) {
    Settings copy = new Settings();
    copy.dimension = original.dimension;
    copy.window = original.window;
    copy.negatives = original.negatives;
    copy.epochs = original.epochs;
    copy.minCount = original.minCount;
    copy.subsampling = original.subsampling;
    copy.rate = original.rate;
    copy.seed = original.seed;
    copy.threads = original.threads;
    copy.preprocessing = original.preprocessing;
    copy.checkpoints = original.checkpoints;
    change.accept(copy);
    settings = copy;
  }

  /** Sets the length of a vector, 1 to 10,000. The default is 200. */
  public SkipGram withDimension(int dimension) {
    Require.between("dimension", dimension, 1, 10_000);
    return new SkipGram(settings, copy -> copy.dimension = dimension);
  }

  /** Sets how many words on each side are neighbours at most, 1 to 1,000. The default is 5. */
  public SkipGram withWindow(int window) {
    Require.between("window", window, 1, 1_000);
    return new SkipGram(settings, copy -> copy.window = window);
  }

  /** Sets how many random words each word is contrasted with, 1 to 1,000. The default is 5. */
  public SkipGram withNegatives(int negatives) {
    Require.between("number of negatives", negatives, 1, 1_000);
    return new SkipGram(settings, copy -> copy.negatives = negatives);
  }

  /** Sets the number of passes over the tweets. The default is 5. */
  public SkipGram withEpochs(int epochs) {
    Require.between("number of epochs", epochs, 1, 1_000_000);
    return new SkipGram(settings, copy -> copy.epochs = epochs);
  }

  /** Sets how often a word must occur to get a vector. The default is 5. */
  public SkipGram withMinCount(int minCount) {
    Require.between("least count", minCount, 1, Integer.MAX_VALUE);
    return new SkipGram(settings, copy -> copy.minCount = minCount);
  }

  /**
   * Sets the share of all words above which a word is skipped more and more often, or 0 to skip
   * none. The default is 0.0001.
   */
  public SkipGram withSubsampling(double subsampling) {
    Require.between("subsampling", subsampling, 0, 1);
    return new SkipGram(settings, copy -> copy.subsampling = subsampling);
  }

  /**
   * Sets the first learning rate, above 0 and at most 1; it falls linearly to zero. The default is
   * 0.05.
   */
  public SkipGram withRate(double rate) {
    Require.between("learning rate", rate, 1e-9, 1);
    return new SkipGram(settings, copy -> copy.rate = rate);
  }

  /** Sets the seed. With one thread, one seed gives one result. The default is 1. */
  public SkipGram withSeed(long seed) {
    return new SkipGram(settings, copy -> copy.seed = seed);
  }

  /** Sets the number of threads. The default is one for each processor. */
  public SkipGram withThreads(int threads) {
    Require.between("number of threads", threads, 1, 4_096);
    return new SkipGram(settings, copy -> copy.threads = threads);
  }

  /**
   * Sets how tweets become words; use that of the model that will read the vectors. The default is
   * {@link Preprocessing#STANDARD}.
   */
  public SkipGram withPreprocessing(Preprocessing preprocessing) {
    Objects.requireNonNull(preprocessing, "preprocessing");
    return new SkipGram(settings, copy -> copy.preprocessing = preprocessing);
  }

  /**
   * Saves the run in a folder after each epoch. A run with the same tweets and settings goes on
   * from there, and a run that finishes deletes its file.
   */
  public SkipGram withCheckpoints(Path folder) {
    Objects.requireNonNull(folder, "folder");
    return new SkipGram(settings, copy -> copy.checkpoints = folder);
  }

  /**
   * Learns a vector for each frequent word. The tweets are read once, into a temporary file of four
   * bytes a token; memory grows with the vocabulary only.
   *
   * @param fractionDone is told, on the calling thread, values that rise from 0 to 1
   * @throws IllegalArgumentException if no word occurs often enough
   * @throws IllegalStateException if training diverges
   * @throws UncheckedIOException if the tweets, the temporary file or a checkpoint fail
   * @throws CancellationException if the thread is interrupted, which it then stays
   */
  public WordVectors train(TweetSource<Tweet> tweets, DoubleConsumer fractionDone) {
    try (Corpus corpus = new Corpus()) {
      corpus.fill(tweets, new Normalizer(settings.preprocessing), settings.minCount);
      return learn(corpus, fractionDone);
    } catch (InterruptedException | ClosedByInterruptException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("Skip-gram training was interrupted.");
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }

  private WordVectors learn(Corpus corpus, DoubleConsumer fractionDone)
      throws IOException, InterruptedException {
    List<String> words = corpus.words();
    if (words.isEmpty()) {
      throw new IllegalArgumentException(
          "No word occurs %s times or more. Give more tweets, or lower minCount."
              .formatted(settings.minCount));
    }
    Weights weights = new Weights(words.size(), settings.dimension, settings.seed);
    Checkpoint checkpoint =
        settings.checkpoints == null
            ? null
            : new Checkpoint(settings.checkpoints, describe(corpus));
    int done = checkpoint == null ? 0 : checkpoint.restore(weights);
    try (Epochs epochs = new Epochs(this, corpus, weights)) {
      while (done < settings.epochs) {
        epochs.run(done++, fractionDone);
        if (weights.hasDiverged()) {
          throw new IllegalStateException(
              "Skip-gram training diverged at rate " + settings.rate + ". Lower the rate.");
        }
        if (checkpoint != null && done < settings.epochs) {
          checkpoint.save(weights, done);
        }
      }
    }
    fractionDone.accept(1);
    WordVectors vectors = WordVectors.of(words, weights.input);
    if (checkpoint != null) {
      checkpoint.delete();
    }
    return vectors;
  }

  /** All that the weights depend on, the number of threads aside. */
  private String describe(Corpus corpus) {
    return List.of(
            settings.dimension,
            settings.window,
            settings.negatives,
            settings.epochs,
            settings.minCount,
            settings.subsampling,
            settings.rate,
            settings.seed,
            corpus.blocks(),
            corpus.checksum())
        .toString();
  }

  int window() {
    return settings.window;
  }

  int negatives() {
    return settings.negatives;
  }

  int epochs() {
    return settings.epochs;
  }

  double subsampling() {
    return settings.subsampling;
  }

  double rate() {
    return settings.rate;
  }

  long seed() {
    return settings.seed;
  }

  int threads() {
    return settings.threads;
  }
}
