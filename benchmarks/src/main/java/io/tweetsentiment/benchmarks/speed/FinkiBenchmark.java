package io.tweetsentiment.benchmarks.speed;

import io.tweetsentiment.benchmarks.Data;
import io.tweetsentiment.djl.Compute;
import io.tweetsentiment.djl.internal.engine.Dispatcher;
import io.tweetsentiment.djl.internal.engine.Workers;
import io.tweetsentiment.djl.internal.run.Inference;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Ids to probabilities through the library's network of the paper's size. */
@State(Scope.Benchmark)
public class FinkiBenchmark {
  private final Compute compute = Compute.cpu();
  private final Workload workload = Workload.of(Data.fromProperty().usual());
  private final Inference inference =
      Workers.call(
          compute.threads(),
          () -> Inference.load(workload.finki(), List.of(Workload.SCALE), compute.device()));
  private final Dispatcher<int[], float[]> dispatcher =
      new Dispatcher<>(compute.threads(), inference::probabilities);

  @Benchmark
  public List<float[]> bulk() {
    return dispatcher.apply(workload.ids());
  }
}
