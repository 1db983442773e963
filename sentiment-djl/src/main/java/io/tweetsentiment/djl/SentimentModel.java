package io.tweetsentiment.djl;

import static io.tweetsentiment.api.Scale.THREE_POINT;

import ai.djl.ndarray.NDManager;
import io.tweetsentiment.api.Calibration;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.djl.internal.file.Tensor;
import io.tweetsentiment.djl.internal.run.NetworkState;
import io.tweetsentiment.djl.internal.text.TextEncoder;
import io.tweetsentiment.djl.nn.SentimentNetwork;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * A trained model: what a model file holds, and all that is needed to predict. It is an immutable
 * value on the Java heap; only the classifiers made from it hold native memory.
 */
public final class SentimentModel {
  /** Smaller matrices are not worth the rounding. */
  private static final int SMALLEST_COMPACTED = 100_000;

  private final NetworkState state;
  private final List<Calibration> calibrations;
  private final Provenance provenance;

  SentimentModel(NetworkState state, List<Calibration> calibrations, Provenance provenance) {
    this.state = state;
    this.calibrations = List.copyOf(calibrations);
    this.provenance = provenance;
  }

  /**
   * Reads and verifies a model file.
   *
   * @throws ModelFileException if it is missing, damaged or from a newer release
   */
  public static SentimentModel read(Path file) throws IOException {
    return ModelFile.read(file);
  }

  /**
   * Reads and verifies a model from a stream, such as a class-path resource, which stays open.
   *
   * @param name what to call it in messages
   */
  public static SentimentModel read(InputStream in, String name) throws IOException {
    return ModelFile.read(in, name);
  }

  /**
   * Returns a model that a jar on the class path bundles, such as {@code en}.
   *
   * @throws IllegalArgumentException if there is none of that name
   */
  public static SentimentModel bundled(String name) {
    return BundledModel.installed()
        .filter(provider -> provider.name().equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "No bundled model is named '%s'; the class path has %s."
                        .formatted(name, bundledNames())))
        .read();
  }

  /** Returns the names of the models that jars on the class path bundle, in order. */
  public static List<String> bundledNames() {
    return BundledModel.installed().map(BundledModel::name).sorted().toList();
  }

  /** Writes the model file. An existing file is replaced only once the new one is complete. */
  public void save(Path file) throws IOException {
    ModelFile.write(this, file);
  }

  /** Returns a classifier on the CPU, on three points or else on the model's coarsest scale. */
  public SentimentClassifier classifier() {
    return classifier(scales().contains(THREE_POINT) ? THREE_POINT : scales().get(0));
  }

  /** Returns a classifier on the CPU; see {@link #classifier(Scale, Compute)}. */
  public SentimentClassifier classifier(Scale scale) {
    return classifier(scale, Compute.cpu());
  }

  /**
   * Returns a new classifier, which the caller closes. Calls on it throw {@link
   * CancellationException} when interrupted, and {@link IllegalStateException} once it is closed.
   *
   * @throws IllegalArgumentException if the model does not answer on that scale
   * @throws IllegalStateException if PyTorch cannot start, or lacks the device
   */
  public SentimentClassifier classifier(Scale scale, Compute compute) {
    int head = scales().indexOf(scale);
    if (head < 0) {
      throw new IllegalArgumentException(
          "The model answers on %s points, not on %s. Choose its scale, or train one for yours."
              .formatted(
                  scales().stream().map(s -> "" + s.size()).collect(Collectors.joining(" and ")),
                  scale.size()));
    }
    return new NetworkClassifier(state, calibrations.get(head), compute);
  }

  /**
   * Returns the network with a copy of the weights, for DJL's own {@code Trainer} and {@code
   * Predictor}. Its outputs follow {@link #scales()} and are not calibrated.
   */
  public SentimentNetwork network(NDManager manager) {
    return state.network(manager, scales(), 0);
  }

  /** Returns what turns a tweet into that network's ids: one array per window, none if empty. */
  public Function<Tweet, List<int[]>> encoder() {
    TextEncoder encoder = state.encoder();
    return tweet -> encoder.encode(tweet).windows();
  }

  /** Returns the model with its large matrices rounded to 8 bits, a quarter of the size. */
  public SentimentModel compact() {
    Map<String, Tensor> weights = new TreeMap<>(state.weights());
    weights.replaceAll(
        (name, tensor) ->
            tensor.shape().dimension() == 2 && tensor.shape().size() >= SMALLEST_COMPACTED
                ? tensor.inEightBits()
                : tensor);
    return new SentimentModel(state.with(weights), calibrations, provenance);
  }

  /** Returns the scales that the model answers on, coarsest first. */
  public List<Scale> scales() {
    return calibrations.stream().map(Calibration::scale).toList();
  }

  /** Returns the recipe that it was made by. */
  public Recipe recipe() {
    return state.recipe();
  }

  /** Returns its training data, settings and validation scores. */
  public Provenance provenance() {
    return provenance;
  }

  /** Returns the number of rows in its embedding table. */
  public int vocabularySize() {
    return state.vocabulary().size();
  }

  /** Returns the number of its weights. */
  public long parameterCount() {
    return state.weights().values().stream().mapToLong(tensor -> tensor.shape().size()).sum();
  }

  NetworkState state() {
    return state;
  }

  List<Calibration> calibrations() {
    return calibrations;
  }
}
