package io.tweetsentiment.djl.internal.run;

import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.Parameter;
import ai.djl.training.initializer.Initializer;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.djl.Recipe;
import io.tweetsentiment.djl.internal.file.Tensor;
import io.tweetsentiment.djl.internal.text.Lexicon;
import io.tweetsentiment.djl.internal.text.PieceLexicon;
import io.tweetsentiment.djl.internal.text.TextEncoder;
import io.tweetsentiment.djl.internal.text.Vocabulary;
import io.tweetsentiment.djl.nn.Dimensions;
import io.tweetsentiment.djl.nn.SentimentNetwork;
import io.tweetsentiment.preprocess.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * A network outside the engine.
 *
 * @param vocabulary the name of each row of the embedding table
 * @param weights by parameter name. Before training some may be missing, but never the embedding.
 */
public record NetworkState(Recipe recipe, List<String> vocabulary, Map<String, Tensor> weights) {
  /** Returns the same network with other weights. */
  public NetworkState with(Map<String, Tensor> others) {
    return new NetworkState(recipe, vocabulary, others);
  }

  /** Returns the same network with only the weights whose names pass. */
  public NetworkState keeping(Predicate<String> names) {
    Map<String, Tensor> kept = new TreeMap<>(weights);
    kept.keySet().removeIf(names.negate());
    return with(kept);
  }

  /** Returns a new encoder for this network's vocabulary. */
  public TextEncoder encoder() {
    Lexicon lexicon =
        switch (recipe.words().lookup()) {
          case EXACT -> new Vocabulary(vocabulary, false);
          case FORGIVING -> new Vocabulary(vocabulary, true);
          case WORD_PIECES -> new PieceLexicon(vocabulary);
        };
    return new TextEncoder(new Normalizer(recipe.preprocessing()), lexicon);
  }

  /** Returns the embedding table. */
  public Tensor embedding() {
    Tensor embedding = weights.get(SentimentNetwork.EMBEDDING);
    if (embedding == null || embedding.shape().dimension() != 2) {
      throw new IllegalArgumentException("it has no embedding table");
    }
    return embedding;
  }

  /** Returns a hash of each tensor, in the order of their names. */
  public List<Integer> weightHashes() {
    return new TreeMap<>(weights).values().stream().map(t -> Arrays.hashCode(t.values())).toList();
  }

  /** Returns the network with these heads, without any tensor. */
  public SentimentNetwork outline(List<Scale> heads) {
    int width = (int) embedding().shape().get(1);
    return recipe.architecture().network(new Dimensions(vocabulary.size(), width, heads));
  }

  /** Returns the network in the engine. Weights that this state lacks are drawn from the seed. */
  public SentimentNetwork network(NDManager manager, List<Scale> heads, long seed) {
    SentimentNetwork network = outline(heads);
    SplittableRandom random = new SplittableRandom(seed);
    for (Parameter parameter : network.getDirectParameters().values()) {
      Tensor known = weights.get(parameter.getName());
      Tensor tensor = known != null ? known : initial(parameter, random);
      parameter.setInitializer((owner, shape, type) -> tensor.toArray(owner));
    }
    network.initialize(manager, DataType.FLOAT32, new Shape(-1, -1));
    // An initialiser would keep the stored copy of its weights on the heap.
    network.setInitializer(Initializer.ZEROS, parameter -> true);
    return network;
  }

  /** Throws {@link IllegalArgumentException} unless the weights are just what these heads need. */
  public void verify(List<Scale> heads) {
    List<Parameter> parameters = outline(heads).getDirectParameters().values();
    for (Parameter parameter : parameters) {
      Tensor tensor = weights.get(parameter.getName());
      if (tensor == null || !tensor.shape().equals(parameter.getShape()) || !tensor.isFinite()) {
        throw new IllegalArgumentException(
            "it needs a finite tensor %s of shape %s"
                .formatted(parameter.getName(), parameter.getShape()));
      }
    }
    if (weights.size() > parameters.size()) {
      throw new IllegalArgumentException("it has tensors that its network does not use");
    }
  }

  /** Matrices are uniform within Glorot and Bengio's bound; the rest starts at zero. */
  private static Tensor initial(Parameter parameter, SplittableRandom random) {
    Shape shape = parameter.getShape();
    float[] values = new float[Math.toIntExact(shape.size())];
    if (parameter.getType() == Parameter.Type.WEIGHT) {
      double bound = Math.sqrt(6.0 / (shape.get(0) + shape.get(1)));
      for (int i = 0; i < values.length; i++) {
        values[i] = (float) random.nextDouble(-bound, bound);
      }
    }
    return Tensor.of(shape, values);
  }
}
