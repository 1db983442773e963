package io.tweetsentiment.djl.internal.train;

import ai.djl.ndarray.NDManager;
import io.tweetsentiment.djl.Compute;
import io.tweetsentiment.djl.TrainingListener;
import io.tweetsentiment.djl.internal.engine.Bootstrap;
import io.tweetsentiment.djl.internal.engine.Workers;
import io.tweetsentiment.djl.internal.file.Tensor;
import io.tweetsentiment.djl.internal.run.Inference;
import io.tweetsentiment.djl.internal.run.NetworkState;
import io.tweetsentiment.djl.internal.text.TextEncoder;
import io.tweetsentiment.djl.nn.SentimentNetwork;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;

/** The training loop of every recipe and phase. */
public final class Loop {
  private static final int STEPS_PER_REPORT = 20;

  /**
   * The weights times the batch size from which a step is shared between cores. A lighter one gains
   * little, and on a busy machine its threads wait for each other at every tiny operation, which
   * makes it tens of times slower than one thread.
   */
  private static final long LEAST_SHARED_STEP = 100_000_000;

  /** The weight of the loss beside a measure of labels, on which a small set often ties. */
  private static final double TIE_BREAK = 0.01;

  /** A finished phase. */
  public record Result(NetworkState state, int epochKept, long examples) {}

  /** What all phases of one training share. */
  public record Settings(
      long seed, Compute compute, TrainingListener listener, Checkpoints checkpoints) {}

  private final NetworkState start;
  private final Phase phase;
  private final Settings settings;
  private final TextEncoder encoder;
  private final Batches batches;
  private final int epochs;
  private final String fingerprint;
  private final Checkpoint resumed;
  private final NDManager manager;

  private final Learner learner;
  private Checkpoint.Best best;
  private int validated;
  private long steps;
  private long done;

  private Loop(NetworkState start, Phase phase, Settings settings, NDManager manager)
      throws IOException {
    this.start = start;
    this.phase = phase;
    this.settings = settings;
    this.manager = manager;
    encoder = start.encoder();
    batches = new Batches(phase.corpus(), encoder, phase.schedule().batchSize(), settings.seed());
    if (batches.size() == 0) {
      throw new IllegalArgumentException(
          "The %s phase has no tweet with any words to train on.".formatted(phase.name()));
    }
    epochs = phase.schedule().epochsFor(batches.size());
    fingerprint = settings.checkpoints().areKept() ? fingerprint() : "";
    resumed = settings.checkpoints().find(fingerprint).orElse(Checkpoint.start(start.weights()));
    best = resumed.best();
    validated = resumed.validated();
    SentimentNetwork network =
        start.with(resumed.weights()).network(manager, phase.heads(), settings.seed());

    Leanings leanings = new Leanings(batches.sourceSizes());
    learner = new Learner(manager, network, leanings, phase, resumed.optimizer());
  }

  /**
   * Trains, and returns the weights of the best epoch.
   *
   * @throws IllegalStateException if the loss stops being a number
   */
  public static Result run(NetworkState start, Phase phase, Settings settings) throws IOException {
    long weights =
        start.outline(phase.heads()).getDirectParameters().values().stream()
            .filter(parameter -> !parameter.getName().equals(SentimentNetwork.EMBEDDING))
            .mapToLong(parameter -> parameter.getShape().size())
            .sum();
    boolean heavy = weights * phase.schedule().batchSize() >= LEAST_SHARED_STEP;
    return Job.onWorker(
        heavy ? settings.compute().threads() : 1, () -> runHere(start, phase, settings));
  }

  private static Result runHere(NetworkState start, Phase phase, Settings settings)
      throws IOException {
    try (NDManager manager = Bootstrap.manager(settings.compute().device())) {
      Loop loop = new Loop(start, phase, settings, manager);
      Checkpoint.Best best = loop.train();
      Set<String> main =
          Set.copyOf(start.outline(phase.validation().scales()).getDirectParameters().keys());
      return new Result(
          start.with(best.weights()).keeping(main::contains), best.epoch(), loop.batches.size());
    }
  }

  private Checkpoint.Best train() throws IOException {
    if (resumed.steps() > 0) {
      note(
          "Resuming the %s phase from its checkpoint, after %d steps.",
          phase.name(), resumed.steps());
    }
    boolean startCompetes = phase.choice() == Phase.Choice.CAUTIOUSLY;
    boolean choosing = !phase.validation().isEmpty() && (epochs > 1 || startCompetes);
    if (choosing && startCompetes) {
      validate(0);
    }
    for (int epoch = 1; epoch <= epochs; epoch++) {
      trainEpoch(epoch);
      if (choosing) {
        validate(epoch);
      }
    }
    return choosing ? best : new Checkpoint.Best(epochs, 0, candidate(epochs));
  }

  private void trainEpoch(int epoch) throws IOException {
    long total = epochs * batches.size();
    for (List<Example> batch : batches.epoch(epoch)) {
      Workers.checkInterrupt();
      steps++;
      done += batch.size();
      if (steps > resumed.steps()) {
        SplittableRandom noise =
            new SplittableRandom(settings.seed() << Integer.SIZE ^ steps).split();
        learner.learn(batch, noise, (double) steps, (done - batch.size() / 2.0) / total);
        if (steps % STEPS_PER_REPORT == 0 || done == epoch * batches.size()) {
          report(epoch, total);
        }
      }
    }
  }

  private void report(int epoch, long total) throws IOException {
    double loss = learner.takeLoss();
    if (!Double.isFinite(loss)) {
      throw diverged(epoch);
    }
    settings
        .checkpoints()
        .saveIfDue(
            fingerprint,
            () ->
                new Checkpoint(
                    steps, learner.weights(), learner.optimizerState(), best, validated));
    settings
        .listener()
        .progress(new TrainingListener.Status(phase.name(), epoch, epochs, done, total, loss));
  }

  private void validate(int epoch) {
    if (epoch <= validated) {
      return;
    }
    Map<String, Tensor> weights = candidate(epoch);
    Validation validation = phase.validation();
    try (Inference inference =
        Inference.load(start.with(weights), validation.scales(), manager.getDevice())) {
      List<Validation.Answers> answers = validation.predict(inference, encoder);
      double loss = validation.loss(answers);
      if (phase.choice() == Phase.Choice.BY_MEASURE) {
        double error = validation.macroError(answers);
        note(
            "Epoch %d of %d: validation loss %.4f, macro-averaged error %.4f.",
            epoch, epochs, loss, error);
        keepIfBest(new Checkpoint.Best(epoch, error + TIE_BREAK * loss, weights));
      } else {
        note("Epoch %d of %d: validation loss %.4f.", epoch, epochs, loss);
        keepIfBest(new Checkpoint.Best(epoch, loss, weights));
      }
    }
    validated = epoch;
  }

  private void keepIfBest(Checkpoint.Best candidate) {
    best = candidate.loss() < best.loss() ? candidate : best;
  }

  /** Returns the weights that the model would have if this epoch were kept. */
  private Map<String, Tensor> candidate(int epoch) {
    Map<String, Tensor> weights = learner.weights();
    if (!weights.values().stream().allMatch(Tensor::isFinite)) {
      throw diverged(epoch);
    }
    return phase.choice() == Phase.Choice.CAUTIOUSLY
        ? FineTuning.blend(start.weights(), weights, batches.size())
        : weights;
  }

  private IllegalStateException diverged(int epoch) {
    return new IllegalStateException(
        "The loss turned NaN in epoch %s of the %s phase, by step %s. Lower the learning rate from %s, and check any vector file for huge values."
            .formatted(epoch, phase.name(), steps, phase.schedule().rate()));
  }

  private String fingerprint() throws IOException {
    List<Object> parts = new ArrayList<>();
    Collections.addAll(parts, start.recipe(), phase.schedule(), phase.heads(), settings.seed());
    Collections.addAll(
        parts, phase.adversarial(), batches.contentHash(), phase.validation().contentHash());
    parts.addAll(start.weightHashes());
    return Checkpoints.fingerprint(phase.name(), parts);
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private void note(String format, Object... values) {
    settings.listener().note(String.format(Locale.ROOT, format, values));
  }
}
