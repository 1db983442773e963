package io.tweetsentiment.djl.nn;

import static io.tweetsentiment.api.Scale.TWO_POINT;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDArrays;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.AbstractBlock;
import ai.djl.nn.Parameter;
import ai.djl.training.ParameterStore;
import ai.djl.training.initializer.NormalInitializer;
import ai.djl.util.PairList;
import ai.djl.util.RandomUtils;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.djl.internal.layer.Batch;
import io.tweetsentiment.djl.internal.layer.Dense;
import io.tweetsentiment.djl.internal.layer.DistinctWords;
import io.tweetsentiment.djl.internal.layer.Ops;
import io.tweetsentiment.djl.internal.layer.Parameters;
import io.tweetsentiment.djl.internal.layer.Pass;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * An embedding table, a body, and one output layer (a head) per scale.
 *
 * <p>As a block it takes token ids, {@code [tweets, steps]}, padded at the end with 0, and gives
 * one array of logits, {@code [tweets, classes]}, per scale. Padding never changes a result. Under
 * DJL's own trainer, dropout follows {@code Engine.setRandomSeed}.
 */
public abstract class SentimentNetwork extends AbstractBlock {
  /** The name of the embedding table among the parameters. */
  public static final String EMBEDDING = "embedding";

  /** How the names of the heads' parameters start. */
  public static final String HEAD = "head";

  private final List<Scale> scales;
  private final Parameter embedding;
  private final List<Dense> heads = new ArrayList<>();

  /** A body whose words are projected, ready for any batch over them. For the library's use. */
  @FunctionalInterface
  public interface Body {
    /** Returns what the heads read: {@code [tweets, features]}. */
    NDArray features(Batch batch, Pass pass);
  }

  /**
   * Declares the embedding and the heads.
   *
   * @param sigmoidUnit whether a two-point head is one unit, the logit of positive
   */
  SentimentNetwork(Dimensions dimensions, int features, boolean sigmoidUnit) {
    scales = dimensions.scales();
    embedding = declare().weight(EMBEDDING, dimensions.words(), dimensions.width());
    embedding.setInitializer(new NormalInitializer(0.1f));
    for (int i = 0; i < scales.size(); i++) {
      Scale scale = scales.get(i);
      String name = HEAD + scale.size() + (scales.indexOf(scale) < i ? "-" + i : "");
      int outputs = sigmoidUnit && scale == TWO_POINT ? 1 : scale.size();
      heads.add(new Dense(declare().of(name), features, outputs));
    }
  }

  /**
   * Does all the work that depends on one word alone. For the library's use: inference projects the
   * vocabulary once, and training the words of each batch.
   *
   * @param words embeddings, {@code [rows, width]}, of which row 0 is zero
   */
  public abstract Body project(NDArray words, Pass pass);

  /** Returns the first heads' probabilities, side by side. For the library's use. */
  public final NDArray probabilities(NDArray features, int headCount, Pass pass) {
    NDList each = new NDList();
    for (int head = 0; head < headCount; head++) {
      each.add(logits(features, head, pass).softmax(1));
    }
    return headCount == 1 ? each.head() : NDArrays.concat(each, 1);
  }

  private NDArray logits(NDArray features, int head, Pass pass) {
    NDArray logits = heads.get(head).apply(features, pass);
    // softmax(0, u) is (1 - sigmoid(u), sigmoid(u))
    return logits.size(1) == 1 ? logits.zerosLike().concat(logits, 1) : logits;
  }

  /**
   * Returns how many tokens to run at once on the CPU: enough to pay for the calls, few enough to
   * stay in the cache. For the library's use.
   */
  public int tokensPerCpuBatch() {
    return 8192;
  }

  /** Returns the scales of the heads, in the order of the outputs. */
  public final List<Scale> scales() {
    return scales;
  }

  /** Returns the embedding table, {@code [words, width]}. */
  public final Parameter embedding() {
    return embedding;
  }

  @Override
  public final Shape[] getOutputShapes(Shape[] inputShapes) {
    return scales.stream()
        .map(s -> new Shape(inputShapes[0].get(0), s.size()))
        .toArray(Shape[]::new);
  }

  @Override
  protected final NDList forwardInternal(
      ParameterStore store, NDList inputs, boolean training, PairList<String, Object> options) {
    NDArray ids = inputs.head();
    Pass pass =
        new Pass(
            ids.getManager(),
            parameter -> store.getValue(parameter, ids.getDevice(), training),
            training ? new SplittableRandom(RandomUtils.RANDOM.nextLong()) : null);
    DistinctWords words = DistinctWords.of(pass.manager(), unpadded(ids));
    NDArray table = Ops.table(Ops.rows(words.rows(), pass.get(embedding)));
    NDArray features = project(table, pass).features(words.batch(), pass);
    return new NDList(
        IntStream.range(0, heads.size()).mapToObj(head -> logits(features, head, pass)).toList());
  }

  final Parameters declare() {
    return (name, type, shape) ->
        addParameter(
            Parameter.builder().setName(name).setType(type).optShape(new Shape(shape)).build());
  }

  private List<int[]> unpadded(NDArray ids) {
    if (ids.getShape().dimension() != 2) {
      throw new IllegalArgumentException(
          "Expected ids of shape (tweets, steps), but got " + ids.getShape() + ".");
    }
    int[] all = ids.toType(DataType.INT32, false).toIntArray();
    int steps = (int) ids.size(1);
    long words = embedding.getShape().get(0);
    List<int[]> tweets = new ArrayList<>();
    for (int b = 0; b < ids.size(0); b++) {
      int[] tweet = Arrays.stream(all, b * steps, (b + 1) * steps).filter(id -> id != 0).toArray();
      if (tweet.length == 0 || Arrays.stream(tweet).anyMatch(id -> id < 0 || id >= words)) {
        throw new IllegalArgumentException(
            "Tweet %s needs at least one id, all from 1 to %s, but has %s."
                .formatted(b, words - 1, Arrays.toString(tweet)));
      }
      tweets.add(tweet);
    }
    return tweets;
  }
}
