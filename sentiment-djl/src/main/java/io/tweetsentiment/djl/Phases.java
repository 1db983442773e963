package io.tweetsentiment.djl;

import static io.tweetsentiment.api.Scale.TWO_POINT;

import io.tweetsentiment.api.Calibration;
import io.tweetsentiment.api.Decision;
import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.djl.internal.engine.Bootstrap;
import io.tweetsentiment.djl.internal.pretrained.EncoderFolder;
import io.tweetsentiment.djl.internal.run.Inference;
import io.tweetsentiment.djl.internal.run.NetworkState;
import io.tweetsentiment.djl.internal.train.Checkpoints;
import io.tweetsentiment.djl.internal.train.Corpus;
import io.tweetsentiment.djl.internal.train.DistantCorpus;
import io.tweetsentiment.djl.internal.train.Embeddings;
import io.tweetsentiment.djl.internal.train.GpuBatches;
import io.tweetsentiment.djl.internal.train.Loop;
import io.tweetsentiment.djl.internal.train.Phase;
import io.tweetsentiment.djl.internal.train.Validation;
import io.tweetsentiment.djl.nn.SentimentNetwork;
import io.tweetsentiment.djl.nn.Transformer;
import io.tweetsentiment.stats.Calibrations;
import io.tweetsentiment.stats.Evaluation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One training from start to end: embeddings, the distant phase, the labelled one, calibration. */
final class Phases {
  private static final String DISTANT = "distant";

  /** With fewer held-out tweets, a fine-tuned model keeps the calibration that it had. */
  private static final int FEWEST_TO_RECALIBRATE = 500;

  private final Training training;
  private final Recipe recipe;
  private final @Nullable SentimentModel base;
  private final List<Provenance.Phase> history = new ArrayList<>();
  private final boolean fineTuning;
  private final @Nullable NetworkState pretrained;
  private final Syllabus syllabus;
  private final Loop.Settings settings;

  Phases(Training training) throws IOException {
    this.training = training;
    recipe = training.recipe;
    base = training.base;
    if (base != null) {
      history.addAll(base.provenance().phases());
    }
    fineTuning = !history.isEmpty() && !isAfterDistant() && training.distant.isEmpty();
    Checkpoints checkpoints = new Checkpoints(training.checkpoints, training.checkpointInterval);
    settings = new Loop.Settings(training.seed, training.compute, training.listener, checkpoints);
    checkStart(); // before a teacher spends minutes on its answers
    pretrained = training.encoder == null ? null : EncoderFolder.read(training.encoder, recipe);
    syllabus =
        new Syllabus(
            training, base != null && fineTuning ? base.calibrations() : List.of(), settings);
  }

  SentimentModel run() throws IOException {
    syllabus.notes.forEach(this::note);
    NetworkState state;
    if (training.distant.isEmpty()) {
      state = start(Corpus.of(List.of()));
      if (base == null) {
        note("No distant tweets: the distant phase is skipped.");
      }
    } else {
      try (DistantCorpus corpus = DistantCorpus.of(training.distant)) {
        state = distant(start(corpus), corpus);
      }
    }
    if (syllabus.lessons.isEmpty()) {
      note("No labelled tweets: the supervised phase is skipped.");
    } else {
      state = supervised(state);
    }
    SentimentModel model = calibrate(state);
    settings.checkpoints().delete();
    return model;
  }

  private void checkStart() throws IOException {
    Bootstrap.manager(training.compute.device()).close();
    if (training.encoder != null && (base != null || training.vectors != null)) {
      throw new IllegalArgumentException(
          "An encoder brings its own embeddings. Leave out the vectors and any model to go on from.");
    }
    if (training.encoder == null && base == null && recipe.architecture() instanceof Transformer) {
      throw new IllegalArgumentException(
          "A transformer starts from a pre-trained encoder. Name the encoder's folder.");
    }
    if (training.vectors != null && Files.notExists(training.vectors)) {
      throw new NoSuchFileException(training.vectors.toString());
    }
  }

  private NetworkState start(Corpus distant) throws IOException {
    if (pretrained != null) {
      return pretrained;
    }
    Embeddings embeddings =
        new Embeddings(recipe, Corpus.of(syllabus.lessons), distant, training.vectors);
    if (base != null) {
      return embeddings.extend(base.state());
    }
    if (training.vectors == null) {
      note("No word vectors: the embeddings start random.");
    }
    return embeddings.fresh(training.seed);
  }

  private NetworkState distant(NetworkState start, Corpus corpus) throws IOException {
    List<Scale> heads = List.of(TWO_POINT);
    Validation none = Validation.none(heads);
    Phase phase =
        new Phase(
            DISTANT,
            schedule(recipe.distant(), UnaryOperator.identity(), corpus),
            corpus,
            heads,
            none,
            Phase.Choice.BY_LOSS,
            false);
    Loop.Result result = Loop.run(start, phase, settings);
    String source =
        Syllabus.source(result.examples(), training.distantNames.toArray(String[]::new));
    return finish(phase, List.of(source), result);
  }

  private NetworkState supervised(NetworkState state) throws IOException {
    NetworkState start = isAfterDistant() ? state.keeping(this::isTransferred) : state;
    Corpus corpus = Corpus.of(syllabus.lessons);
    Phase phase =
        new Phase(
            fineTuning ? "fine-tuning" : "supervised",
            schedule(
                fineTuning ? recipe.fineTuning() : recipe.supervised(),
                training.adjustment,
                corpus),
            corpus,
            syllabus.heads,
            syllabus.validation,
            choice(),
            training.adversarial);
    Loop.Result result = Loop.run(start, phase, settings);
    if (result.epochKept() == 0) {
      note("No epoch did better on the held-out tweets, so the model keeps its weights.");
    }
    return finish(phase, syllabus.sources, result);
  }

  private Phase.Choice choice() {
    if (fineTuning) {
      return Phase.Choice.CAUTIOUSLY;
    }
    return isPlain() ? Phase.Choice.BY_MEASURE : Phase.Choice.BY_LOSS;
  }

  /**
   * Whether this is one head trained on real labels alone, as in the papers. Its labels then stand
   * as the network gives them; any other network's class mix needs correcting.
   */
  private boolean isPlain() {
    return !fineTuning
        && !training.generated
        && training.teachers.isEmpty()
        && syllabus.scales.size() == 1;
  }

  private NetworkState finish(Phase phase, List<String> sources, Loop.Result result) {
    List<String> data = new ArrayList<>(sources);
    if (history.isEmpty() && training.vectors != null) {
      data.add(0, training.vectors.getFileName() + ", word vectors");
    }
    if (history.isEmpty() && training.encoder != null) {
      data.add(0, training.encoder.getFileName() + ", encoder");
    }
    history.add(
        new Provenance.Phase(
            phase.name(), data, phase.schedule(), training.seed, result.epochKept()));
    return result.state();
  }

  /** Fits a recipe's schedule to this training. A batch size or rate of the user's is kept. */
  private Schedule schedule(Schedule usual, UnaryOperator<Schedule> adjustment, Corpus corpus) {
    // Random embeddings have everything to learn, so they are never slowed down.
    boolean random = history.isEmpty() && training.vectors == null && training.encoder == null;
    Schedule adjusted =
        adjustment.apply(
            random ? usual.withEmbeddingRate(Math.max(1, usual.embeddingRate())) : usual);
    boolean free = adjusted.batchSize() == usual.batchSize() && adjusted.rate() == usual.rate();
    return free && training.compute.device().isGpu()
        ? GpuBatches.enlarge(adjusted, corpus)
        : adjusted;
  }

  private boolean isAfterDistant() {
    return !history.isEmpty() && history.get(history.size() - 1).name().equals(DISTANT);
  }

  private boolean isTransferred(String parameter) {
    return switch (recipe.transfer()) {
      case EMBEDDINGS -> parameter.equals(SentimentNetwork.EMBEDDING);
      case BODY -> !parameter.startsWith(SentimentNetwork.HEAD);
      case ALL -> true;
    };
  }

  private SentimentModel calibrate(NetworkState state) {
    List<Calibration> calibrations = new ArrayList<>();
    List<Provenance.Score> scores = new ArrayList<>();
    try (Inference inference = Inference.load(state, syllabus.scales, training.compute.device())) {
      for (Validation.Answers answers : syllabus.validation.predict(inference, state.encoder())) {
        Calibration calibration = calibration(answers);
        calibrations.add(calibration);
        if (!answers.gold().isEmpty()) {
          List<Prediction> calibrated = answers.raw().stream().map(calibration::apply).toList();
          Evaluation evaluation =
              Evaluation.of(answers.gold(), calibrated, Decision.BALANCED, calibration);
          scores.add(
              new Provenance.Score(
                  answers.scale(),
                  evaluation.count(),
                  evaluation.macroRecall(),
                  evaluation.macroAbsoluteError()));
        }
      }
    }
    return new SentimentModel(state, calibrations, new Provenance(history, scores));
  }

  private Calibration calibration(Validation.Answers answers) {
    if (base != null
        && fineTuning
        && base.scales().contains(answers.scale())
        && answers.gold().size() < FEWEST_TO_RECALIBRATE) {
      return base.calibrations().get(base.scales().indexOf(answers.scale()));
    }
    double[] counts = syllabus.classCounts(answers.scale());
    Arrays.setAll(counts, c -> counts[c] + 0.5); // no class is impossible
    return isPlain()
        ? Calibrations.fitKeepingLabels(answers.gold(), answers.raw(), counts)
        : Calibrations.fit(answers.gold(), answers.raw(), counts);
  }

  private void note(String message) {
    training.listener.note(message);
  }
}
