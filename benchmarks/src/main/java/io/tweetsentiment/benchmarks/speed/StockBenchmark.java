package io.tweetsentiment.benchmarks.speed;

import ai.djl.Device;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import ai.djl.pytorch.jni.JniUtils;
import ai.djl.training.ParameterStore;
import io.tweetsentiment.benchmarks.Data;
import io.tweetsentiment.djl.internal.engine.Bootstrap;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Ids to probabilities through the {@link StockNetwork}. */
@State(Scope.Benchmark)
public class StockBenchmark {
  private static final int BATCH = 128;

  /** Whether the cores take a batch each, or share every operation. The better one counts. */
  @Param({"true", "false"})
  public boolean batchPerCore;

  private final Workload workload = Workload.of(Data.fromProperty().usual());
  private final Turns<int[]> turns = new Turns<>(workload.ids());
  private final NDManager manager = Bootstrap.manager(Device.cpu());
  private final StockNetwork network = new StockNetwork(workload.words());
  private final ParameterStore store = new ParameterStore(manager, false);

  @Setup
  public void setUp() {
    JniUtils.setNumThreads(batchPerCore ? 1 : Runtime.getRuntime().availableProcessors());
    network.initialize(manager, DataType.FLOAT32, new Shape(1, 1));
  }

  @Benchmark
  public List<float[]> bulk() {
    List<int[]> sorted =
        workload.ids().stream().sorted(Comparator.comparingInt(ids -> ids.length)).toList();
    List<List<int[]>> batches = Workload.batches(sorted, BATCH);
    Collections.shuffle(batches, new Random(1)); // or one core would get all the long tweets
    return (batchPerCore ? batches.parallelStream() : batches.stream()).map(this::run).toList();
  }

  @Benchmark
  public float[] single() {
    return run(List.of(turns.next()));
  }

  private float[] run(List<int[]> batch) {
    JniUtils.setGradMode(false);
    try (NDManager scratch = manager.newSubManager()) {
      NDList ids = new NDList(StockNetwork.padded(scratch, batch));
      return network.forward(store, ids, false).head().softmax(1).toFloatArray();
    }
  }
}
