package io.tweetsentiment.benchmarks.speed;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import ai.djl.ndarray.types.SparseFormat;
import ai.djl.nn.AbstractBlock;
import ai.djl.nn.Activation;
import ai.djl.nn.Block;
import ai.djl.nn.Parameter;
import ai.djl.nn.convolutional.Conv1d;
import ai.djl.nn.core.Embedding;
import ai.djl.nn.core.Linear;
import ai.djl.nn.norm.Dropout;
import ai.djl.nn.recurrent.GRU;
import ai.djl.training.ParameterStore;
import ai.djl.util.PairList;
import io.tweetsentiment.djl.nn.Fusion;
import java.nio.LongBuffer;
import java.util.List;

/**
 * The baseline: a network of the paper's size from DJL's own blocks. It is spared the masking of
 * padding, which those blocks cannot do.
 */
final class StockNetwork extends AbstractBlock {
  private static final int WIDTH = Workload.FINKI.words().width();
  private static final Fusion SIZES = Fusion.PAPER;

  private final Parameter embedding;
  private final Block convolution =
      addChildBlock(
          "convolution",
          Conv1d.builder()
              .setKernelShape(new Shape(SIZES.windows().get(0)))
              .setFilters(SIZES.filters())
              .optPadding(new Shape(1))
              .build());
  private final Block gru =
      addChildBlock(
          "gru",
          GRU.builder()
              .setStateSize(SIZES.units())
              .setNumLayers(1)
              .optBatchFirst(true)
              .optReturnState(true)
              .build());
  private final Block dropout =
      addChildBlock("dropout", Dropout.builder().optRate((float) SIZES.dropout()).build());
  private final Block head =
      addChildBlock("head", Linear.builder().setUnits(Workload.SCALE.size()).build());

  StockNetwork(int words) {
    embedding =
        addParameter(
            Parameter.builder()
                .setName("embedding")
                .setType(Parameter.Type.WEIGHT)
                .optShape(new Shape(words, WIDTH))
                .build());
  }

  /** Returns the input for tweets that are sorted by length: {@code [tweets, steps]}. */
  static NDArray padded(NDManager manager, List<int[]> tweets) {
    int steps = tweets.get(tweets.size() - 1).length;
    long[] ids = new long[tweets.size() * steps];
    for (int b = 0; b < tweets.size(); b++) {
      for (int t = 0; t < tweets.get(b).length; t++) {
        ids[b * steps + t] = tweets.get(b)[t];
      }
    }
    return manager.create(LongBuffer.wrap(ids), new Shape(tweets.size(), steps), DataType.INT64);
  }

  @Override
  public Shape[] getOutputShapes(Shape[] inputs) {
    return new Shape[] {new Shape(inputs[0].get(0), Workload.SCALE.size())};
  }

  @Override
  protected void initializeChildBlocks(NDManager manager, DataType type, Shape... inputs) {
    convolution.initialize(manager, type, new Shape(1, WIDTH, 1));
    gru.initialize(manager, type, new Shape(1, 1, WIDTH));
    Shape joined = new Shape(1, SIZES.filters() + SIZES.units());
    dropout.initialize(manager, type, joined);
    head.initialize(manager, type, joined);
  }

  @Override
  protected NDList forwardInternal(
      ParameterStore store, NDList inputs, boolean training, PairList<String, Object> options) {
    NDArray ids = inputs.head();
    NDArray table = store.getValue(embedding, ids.getDevice(), training);
    NDList words = Embedding.embedding(ids, table, SparseFormat.DENSE); // [tweets, steps, width]
    NDList channels = new NDList(words.head().transpose(0, 2, 1));
    NDArray filters = convolution.forward(store, channels, training).head().max(new int[] {2});
    NDArray state = gru.forward(store, words, training).get(1).squeeze(0);
    NDList joined = new NDList(Activation.relu(filters).concat(state, 1));
    return head.forward(store, dropout.forward(store, joined, training), training);
  }
}
