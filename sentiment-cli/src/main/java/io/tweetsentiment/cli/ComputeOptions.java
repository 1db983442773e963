package io.tweetsentiment.cli;

import io.tweetsentiment.djl.Compute;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Where the network runs. */
final class ComputeOptions {
  enum Device {
    CPU,
    GPU
  }

  @Spec(Spec.Target.MIXEE)
  CommandSpec spec;

  @Option(
      names = "--device",
      paramLabel = "DEVICE",
      order = 22,
      description = "cpu (the default) or gpu.")
  Device device = Device.CPU;

  int threads = Runtime.getRuntime().availableProcessors();

  @Option(
      names = "--threads",
      paramLabel = "N",
      order = 23,
      description = "How many cores to use. Default: all.")
  void threads(int count) {
    if (count < 1 || count > 1024) {
      throw new ParameterException(
          spec.commandLine(), "--threads is from 1 to 1024, not " + count + ".");
    }
    threads = count;
  }

  Compute compute() {
    return (device == Device.GPU ? Compute.gpu() : Compute.cpu()).withThreads(threads);
  }
}
