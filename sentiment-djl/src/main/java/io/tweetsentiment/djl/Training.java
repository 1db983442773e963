package io.tweetsentiment.djl;

import io.tweetsentiment.api.LabelledSet;
import io.tweetsentiment.api.LabelledTweet;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.api.TweetSource;
import io.tweetsentiment.djl.internal.train.Job;
import io.tweetsentiment.preprocess.DistantLabels;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Trains a model. Name the inputs, then {@link #run()}; a phase without input is skipped.
 *
 * <pre>{@code
 * SentimentModel model = Training.of(Recipe.standard()).on(labelled).seed(7).run();
 * model.save(Path.of("mine.model"));
 * }</pre>
 *
 * <p>The same inputs and seed give the same model, on one kind of machine and, for the largest
 * networks, one thread count. A {@code Training} is not thread-safe, but several can run at once.
 */
public final class Training {
  final Recipe recipe;
  final @Nullable SentimentModel base;
  final List<LabelledSet> sets = new ArrayList<>();
  final List<LabelledSet> auxiliary = new ArrayList<>();
  final List<LabelledSet> validation = new ArrayList<>();
  final List<LabelledSet> excluded = new ArrayList<>();
  final List<Teacher> teachers = new ArrayList<>();
  final List<String> distantNames = new ArrayList<>();
  final List<TweetSource<LabelledTweet>> distant = new ArrayList<>();
  final Set<Scale> scales = EnumSet.noneOf(Scale.class);
  @Nullable Path vectors;
  @Nullable Path encoder;
  @Nullable Path checkpoints;
  Duration checkpointInterval = Duration.ZERO;
  UnaryOperator<Schedule> adjustment = UnaryOperator.identity();
  boolean generated;
  boolean adversarial;
  long seed = 1;
  Compute compute = Compute.cpu();
  TrainingListener listener = new TrainingListener() {};

  private Training(Recipe recipe, @Nullable SentimentModel base) {
    this.recipe = recipe;
    this.base = base;
  }

  /** Starts a new model. */
  public static Training of(Recipe recipe) {
    return new Training(Objects.requireNonNull(recipe, "recipe"), null);
  }

  /**
   * Goes on from a model, adding any new words. After a distant phase alone comes the supervised
   * one. A finished model is fine-tuned, and keeps its weights unless an epoch does better on the
   * held-out tweets.
   */
  public static Training from(SentimentModel model) {
    return new Training(model.recipe(), model);
  }

  /** Adds labelled tweets. Sets may be on different scales, with topics or without. */
  public Training on(LabelledSet set) {
    sets.add(set);
    return this;
  }

  /** Adds labelled tweets, on the smallest scale that has their labels. */
  public Training on(List<LabelledTweet> tweets) {
    return on(LabelledSet.of("labelled tweets", tweets));
  }

  /**
   * Adds tweets that were labelled by other standards. They train the body through a head of their
   * own, which is then dropped, so they do not shift what the model calls neutral.
   */
  public Training auxiliary(LabelledSet set) {
    auxiliary.add(set);
    return this;
  }

  /**
   * Adds tweets that choose the best epoch and fit the calibration. Without any, 15% of the topics
   * are held out, or of the tweets where there are fewer than ten topics.
   */
  public Training validateOn(LabelledSet set) {
    validation.add(set);
    return this;
  }

  /** Leaves out every labelled tweet whose text recurs in this set, such as a test set. */
  public Training exclude(LabelledSet set) {
    excluded.add(set);
    return this;
  }

  /**
   * Adds unlabelled tweets, on which the model learns to answer as a better one does. It helps most
   * if they are many, and like the tweets that the model will meet.
   *
   * @param name what to call the tweets in the model's provenance
   */
  public Training taughtBy(SentimentModel teacher, String name, List<Tweet> tweets) {
    teachers.add(
        new Teacher(Objects.requireNonNull(teacher, "teacher"), name, List.copyOf(tweets)));
    return this;
  }

  /** Adds raw tweets for the distant phase, which their emoticons and emoji will label. */
  public Training distant(String name, TweetSource<Tweet> tweets) {
    return distantLabelled(
        name,
        () ->
            tweets.open().map(DistantLabels::label).filter(Optional::isPresent).map(Optional::get));
  }

  /** Adds tweets for the distant phase that already have such labels, and have lost the marks. */
  public Training distantLabelled(String name, TweetSource<LabelledTweet> tweets) {
    distantNames.add(name);
    distant.add(tweets);
    return this;
  }

  /**
   * Starts the embeddings from a GloVe, word2vec or fastText text file, whose width they take.
   *
   * @throws IllegalArgumentException when going on from a model, which has its own
   */
  public Training vectors(Path file) {
    if (base != null) {
      throw new IllegalArgumentException(
          "A model brings its own embeddings. Leave out the vectors, or start from a recipe.");
    }
    vectors = file;
    return this;
  }

  /**
   * Starts the recipe {@code transformer} from an uncased BERT: a folder in the Hugging Face
   * layout, with {@code config.json}, {@code vocab.txt} and {@code model.safetensors}.
   */
  public Training encoder(Path folder) {
    encoder = folder;
    return this;
  }

  /** Adds generated English sentences that teach negation, contrast, emoji and two topics. */
  public Training withGeneratedSentences() {
    generated = true;
    return this;
  }

  /**
   * Learns each labelled tweet a second time, with its embeddings moved a little in the direction
   * that misleads most. It takes twice as long, and the model does better on new tweets.
   */
  public Training withAdversarialExamples() {
    adversarial = true;
    return this;
  }

  /** Sets the scales to answer on. By default the labels, or the model to fine-tune, decide. */
  public Training scales(Scale... wanted) {
    scales.clear();
    Collections.addAll(scales, wanted);
    return this;
  }

  /** Changes the recipe's schedule for the labelled tweets, as in {@code s -> s.withEpochs(2)}. */
  public Training schedule(UnaryOperator<Schedule> change) {
    adjustment = change;
    return this;
  }

  /** Sets the seed, which is 1 by default. */
  public Training seed(long value) {
    seed = value;
    return this;
  }

  /** Sets the device and threads, which are all cores of the CPU by default. */
  public Training compute(Compute where) {
    compute = where;
    return this;
  }

  /** Sets who hears of progress. */
  public Training listener(TrainingListener hearer) {
    listener = hearer;
    return this;
  }

  /**
   * Saves the state in a folder at intervals. The same training, run again after a kill, goes on
   * from there to the same model, and deletes its checkpoints when it is done.
   */
  public Training checkpoints(Path folder, Duration interval) {
    checkpoints = folder;
    checkpointInterval = interval;
    return this;
  }

  /**
   * Trains, and returns the model.
   *
   * @throws IOException if the vectors or a checkpoint cannot be read or written
   * @throws IllegalArgumentException if the tweets cannot train the scales asked for
   * @throws IllegalStateException if the loss turns NaN, or the device is missing
   * @throws CancellationException if this thread is interrupted
   */
  public SentimentModel run() throws IOException {
    return Job.onWorker(1, () -> new Phases(this).run());
  }
}
