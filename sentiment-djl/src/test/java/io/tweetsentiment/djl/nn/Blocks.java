package io.tweetsentiment.djl.nn;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.nn.Block;
import ai.djl.training.GradientCollector;
import ai.djl.training.ParameterStore;
import io.tweetsentiment.djl.internal.engine.Bootstrap;
import java.util.Arrays;
import java.util.List;

/** Runs a block as DJL's own training does. */
final class Blocks {
  private Blocks() {}

  static NDArray padded(NDManager manager, List<int[]> tweets) {
    int steps = tweets.stream().mapToInt(tweet -> tweet.length).max().orElseThrow();
    return manager.create(tweets.stream().map(t -> Arrays.copyOf(t, steps)).toArray(int[][]::new));
  }

  static NDArray logits(NDManager manager, Block block, List<int[]> tweets) {
    return block
        .forward(new ParameterStore(manager, false), new NDList(padded(manager, tweets)), false)
        .head();
  }

  static NDArray loss(NDManager manager, Block block, List<int[]> tweets, int[] labels) {
    NDArray logs = logits(manager, block, tweets).logSoftmax(1);
    return logs.mul(manager.create(labels).oneHot((int) logs.size(1)))
        .sum(new int[] {1})
        .mean()
        .neg();
  }

  static float backpropagate(NDManager manager, Block block, List<int[]> tweets, int[] labels) {
    try (GradientCollector collector = Bootstrap.engine().newGradientCollector()) {
      NDArray loss = loss(manager, block, tweets, labels);
      collector.backward(loss);
      return loss.getFloat();
    }
  }
}
