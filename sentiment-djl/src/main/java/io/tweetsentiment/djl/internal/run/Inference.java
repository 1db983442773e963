package io.tweetsentiment.djl.internal.run;

import ai.djl.Device;
import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.djl.internal.engine.Bootstrap;
import io.tweetsentiment.djl.internal.engine.Workers;
import io.tweetsentiment.djl.internal.layer.Batch;
import io.tweetsentiment.djl.internal.layer.Pass;
import io.tweetsentiment.djl.internal.text.TextEncoder;
import io.tweetsentiment.djl.nn.SentimentNetwork;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;

/**
 * A network with its whole vocabulary projected. It runs on the calling thread, which must be a
 * {@link Workers worker}; any number may call at once.
 */
public final class Inference implements AutoCloseable {
  /** Tokens in a batch on a GPU. */
  private static final int GPU_BATCH = 65_536;

  private final NDManager manager;
  private final SentimentNetwork network;
  private final List<Scale> scales;
  private final SentimentNetwork.Body body;
  private final int budget;

  private Inference(NDManager manager, SentimentNetwork network, List<Scale> scales) {
    this.manager = manager;
    this.network = network;
    this.scales = scales;
    budget = manager.getDevice().isGpu() ? GPU_BATCH : network.tokensPerCpuBatch();
    NDArray words = network.embedding().getArray().stopGradient(); // a view, not a copy
    words.attach(manager);
    body = network.project(words, Pass.inference(manager));
  }

  /** Loads a network, with its heads for these scales, onto a device. */
  public static Inference load(NetworkState state, List<Scale> scales, Device device) {
    NDManager manager = Bootstrap.manager(device);
    try {
      return new Inference(manager, state.network(manager, scales, 0), scales);
    } catch (RuntimeException | Error e) {
      manager.close();
      throw e;
    }
  }

  /**
   * Returns, for each scale, an uncalibrated prediction per tweet. Windows are averaged by their
   * lengths, and an empty tweet gets equal probabilities.
   */
  public List<List<Prediction>> predict(List<TextEncoder.Encoded> tweets) {
    List<int[]> windows = new ArrayList<>(tweets.size());
    tweets.forEach(tweet -> windows.addAll(tweet.windows()));
    List<float[]> probabilities = probabilities(windows);
    List<List<Prediction>> byScale = new ArrayList<>();
    int offset = 0;
    for (Scale scale : scales) {
      List<Prediction> predictions = new ArrayList<>(tweets.size());
      Iterator<float[]> next = probabilities.iterator();
      for (TextEncoder.Encoded tweet : tweets) {
        predictions.add(average(scale, tweet, next, offset));
      }
      byScale.add(predictions);
      offset += scale.size();
    }
    return byScale;
  }

  /** Returns each window's probabilities, those of all scales side by side. */
  public List<float[]> probabilities(List<int[]> windows) {
    long[] order = new long[windows.size()]; // length, then index
    Arrays.setAll(order, i -> (long) windows.get(i).length << Integer.SIZE | i);
    Arrays.sort(order);
    float[][] results = new float[order.length][];
    for (int from = 0, to; from < order.length; from = to) {
      to = batchEnd(order, from);
      List<int[]> batch = new ArrayList<>(to - from);
      for (int i = from; i < to; i++) {
        batch.add(windows.get((int) order[i]));
      }
      float[] rows = run(batch);
      int width = rows.length / batch.size();
      for (int i = 0; i < batch.size(); i++) {
        results[(int) order[from + i]] = Arrays.copyOfRange(rows, i * width, (i + 1) * width);
      }
    }
    return Arrays.asList(results);
  }

  @Override
  public void close() {
    manager.close();
  }

  private int batchEnd(long[] order, int from) {
    int end = from + 1;
    while (end < order.length && (end + 1 - from) * (order[end] >> Integer.SIZE) <= budget) {
      end++;
    }
    return end;
  }

  private float[] run(List<int[]> windows) {
    try (NDManager scratch = manager.newSubManager()) {
      Pass pass = Pass.inference(scratch);
      NDArray features = body.features(new Batch(scratch, windows), pass);
      return network.probabilities(features, scales.size(), pass).toFloatArray();
    }
  }

  private static Prediction average(
      Scale scale, TextEncoder.Encoded tweet, Iterator<float[]> probabilities, int offset) {
    double[] mean = new double[scale.size()];
    int tokens = 0;
    for (int[] window : tweet.windows()) {
      float[] row = probabilities.next();
      tokens += window.length;
      for (int c = 0; c < mean.length; c++) {
        mean[c] += (double) window.length * row[offset + c];
      }
    }
    for (int c = 0; c < mean.length; c++) {
      mean[c] = tokens == 0 ? 1.0 / mean.length : mean[c] / tokens;
    }
    return Prediction.of(scale, mean, tweet.flags());
  }
}
