package io.tweetsentiment.djl.internal.train;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.index.NDIndex;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.Parameter;
import ai.djl.pytorch.engine.PtNDArray;
import ai.djl.pytorch.jni.JniUtils;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.djl.Schedule;
import io.tweetsentiment.djl.internal.engine.Workers;
import io.tweetsentiment.djl.internal.file.Tensor;
import io.tweetsentiment.djl.internal.layer.Batch;
import io.tweetsentiment.djl.internal.layer.DistinctWords;
import io.tweetsentiment.djl.internal.layer.Ops;
import io.tweetsentiment.djl.internal.layer.Pass;
import io.tweetsentiment.djl.nn.SentimentNetwork;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A network in training, with its optimizer's state. It runs on a {@link Workers worker}. */
final class Learner {
  private static final float RMSPROP_DECAY = 0.9f;
  private static final float ADAM_MOMENTUM = 0.9f;
  private static final float ADAM_DECAY = 0.999f;
  private static final float EPSILON = 1e-8f;
  private static final double WARM_UP = 0.05;

  /** How far an adversarial example moves each embedding, as a share of its length. */
  private static final float NUDGE = 0.03f;

  private static final String LEANING = "leaning";
  private static final String MEAN = "mean/";
  private static final String SQUARE = "square/";

  private record Slot(NDArray weight, NDArray mean, NDArray square) {}

  private final NDManager manager;
  private final SentimentNetwork network;
  private final Schedule schedule;
  private final boolean adversarial;
  private final Objective objective;
  private final Leanings leanings;
  private final @Nullable Slot leaning;
  private final List<Slot> dense = new ArrayList<>();
  private final Map<String, NDArray> moments = new TreeMap<>();
  private final @Nullable NDArray embeddingSquares;
  private final NDArray lastUsed;
  private final NDArray lossSum;
  private int lossCount;

  /** Creates a learner whose optimizer resumes from the given state, or starts at zero. */
  Learner(
      NDManager manager,
      SentimentNetwork network,
      Leanings leanings,
      Phase phase,
      Map<String, Tensor> optimizerState) {
    this.manager = manager;
    this.network = network;
    schedule = phase.schedule();
    adversarial = phase.adversarial();
    objective = new Objective(manager, network.scales(), phase.validation().scales().size());
    this.leanings = leanings;
    network.embedding().freeze(true); // the rows of each batch take the gradient in its place
    for (Parameter parameter : network.getDirectParameters().values()) {
      if (parameter.requiresGradient()) {
        dense.add(
            new Slot(
                parameter.getArray(),
                moment(MEAN, parameter, optimizerState),
                moment(SQUARE, parameter, optimizerState)));
      }
    }
    leaning = leanings.sources() > 1 ? leaningSlot(optimizerState) : null;
    embeddingSquares =
        schedule.embeddingRate() > 0 ? moment(SQUARE, network.embedding(), optimizerState) : null;
    lastUsed =
        restore("lastUsed", new Shape(network.embedding().getShape().get(0), 1), optimizerState);
    lossSum = manager.zeros(new Shape());
  }

  /**
   * Learns from one batch, copying nothing to the host.
   *
   * @param step from 1
   * @param progress the share of the phase done, at the middle of this batch
   */
  void learn(List<Example> batch, SplittableRandom noise, double step, double progress) {
    try (NDManager scratch = manager.newSubManager()) {
      DistinctWords words = DistinctWords.of(scratch, batch.stream().map(Example::ids).toList());
      NDArray rows = Ops.rows(words.rows(), network.embedding().getArray());
      rows.setRequiresGradient(embeddingSquares != null || adversarial);
      Pass pass = new Pass(scratch, Parameter::getArray, noise);
      lossSum.addi(backpropagate(rows, words.batch(), batch, pass));
      lossCount++;
      if (adversarial) {
        NDArray nudge = nudge(rows);
        backpropagate(rows.addi(nudge), words.batch(), batch, pass); // the gradients add up
        rows.subi(nudge);
      }
      boolean adam = schedule.optimizer() == Schedule.Optimizer.ADAM;
      double ramp = adam ? Math.min(progress / WARM_UP, (1 - progress) / (1 - WARM_UP)) : 1;
      double rate = schedule.rate() * ramp;
      if (leaning != null) {
        update(leaning, Leanings.RATE * ramp, ADAM_MOMENTUM, ADAM_DECAY);
      }
      for (Slot slot : dense) {
        if (adam) {
          double unbiased =
              Math.sqrt(1 - Math.pow(ADAM_DECAY, step)) / (1 - Math.pow(ADAM_MOMENTUM, step));
          update(slot, rate * unbiased, ADAM_MOMENTUM, ADAM_DECAY);
        } else {
          update(slot, rate, 0, RMSPROP_DECAY);
        }
      }
      if (embeddingSquares != null) {
        NDArray squares = Ops.rows(words.rows(), embeddingSquares);
        if (!adam) {
          catchUp(squares, words.rows(), step);
        }
        update(
            new Slot(rows, rows.zerosLike(), squares),
            rate * schedule.embeddingRate(),
            0,
            RMSPROP_DECAY);

        network.embedding().getArray().set(new NDIndex("{}", words.rows()), rows);
        embeddingSquares.set(new NDIndex("{}", words.rows()), squares);
      }
    }
  }

  /** Returns the mean loss since the last call. */
  double takeLoss() {
    double mean = (double) lossSum.getFloat() / Math.max(1, lossCount);
    lossSum.subi(lossSum);
    lossCount = 0;
    return mean;
  }

  Map<String, Tensor> weights() {
    Map<String, Tensor> weights = new TreeMap<>();
    network
        .getDirectParameters()
        .values()
        .forEach(p -> weights.put(p.getName(), Tensor.of(p.getArray())));
    return weights;
  }

  Map<String, Tensor> optimizerState() {
    Map<String, Tensor> state = new TreeMap<>();
    moments.forEach((name, array) -> state.put(name, Tensor.of(array)));
    return state;
  }

  /** Returns a step along each row's gradient (Miyato, Dai and Goodfellow 2017). */
  private static NDArray nudge(NDArray rows) {
    NDArray gradient = rows.getGradient();
    return gradient.mul(length(rows).muli(NUDGE).divi(length(gradient).addi(Float.MIN_NORMAL)));
  }

  private static NDArray length(NDArray rows) {
    return rows.square().sum(new int[] {1}, true).sqrt();
  }

  /** DJL's GradientCollector is not used, because a JVM can have only one open at a time. */
  private NDArray backpropagate(NDArray rows, Batch batch, List<Example> examples, Pass pass) {
    JniUtils.setGradMode(true);
    try {
      NDArray features = network.project(Ops.table(rows), pass).features(batch, pass);
      NDArray answers = network.probabilities(features, network.scales().size(), pass);
      NDArray loss =
          objective.loss(
              leaning == null ? answers : leanings.tilt(answers, examples, leaning.weight()),
              examples);
      JniUtils.backward((PtNDArray) loss, (PtNDArray) loss.onesLike(), false, false);
      return loss;
    } finally {
      JniUtils.setGradMode(false);
    }
  }

  /**
   * Applies {@code weight -= rate * mean / (sqrt(square) + epsilon)} after moving the two running
   * averages, and clears the gradient. This is Adam's kernel; without momentum it is RMSprop.
   */
  private static void update(Slot slot, double rate, float momentum, float decay) {
    PtNDArray weight = (PtNDArray) slot.weight();
    try (PtNDArray gradient = weight.getGradient()) {
      JniUtils.adamUpdate(
          weight,
          gradient,
          (PtNDArray) slot.mean(),
          (PtNDArray) slot.square(),
          (float) rate,
          (float) rate,
          0,
          1,
          -1,
          momentum,
          decay,
          EPSILON,
          false);
    }
    JniUtils.zeroGrad(weight);
  }

  /**
   * Decays some rows' squares for the steps that did not use them, in which their gradient was
   * zero. That makes updating row by row equal to RMSprop on the whole table.
   */
  private void catchUp(NDArray squares, NDArray rows, double step) {
    NDArray last = Ops.rows(rows, lastUsed); // [rows, 1]
    squares.muli(last.neg().addi((float) step - 1).muli((float) Math.log(RMSPROP_DECAY)).exp());
    lastUsed.set(new NDIndex("{}", rows), last.zerosLike().addi((float) step));
  }

  /** The leanings are no part of the network, so they are saved with the optimizer's state. */
  private Slot leaningSlot(Map<String, Tensor> state) {
    Shape shape =
        new Shape(leanings.sources(), network.scales().stream().mapToInt(Scale::size).sum());
    NDArray weight = restore(LEANING, shape, state);
    weight.setRequiresGradient(true);
    return new Slot(
        weight, restore(MEAN + LEANING, shape, state), restore(SQUARE + LEANING, shape, state));
  }

  private NDArray moment(String kind, Parameter parameter, Map<String, Tensor> state) {
    return restore(kind + parameter.getName(), parameter.getShape(), state);
  }

  private NDArray restore(String name, Shape shape, Map<String, Tensor> state) {
    Tensor saved = state.get(name);
    NDArray array = saved == null ? manager.zeros(shape) : saved.toArray(manager);
    moments.put(name, array);
    return array;
  }
}
