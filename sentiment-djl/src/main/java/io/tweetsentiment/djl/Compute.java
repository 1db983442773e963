package io.tweetsentiment.djl;

import ai.djl.Device;
import io.tweetsentiment.djl.internal.Require;
import java.util.Objects;

/**
 * Where a network runs.
 *
 * @param device where every tensor is made
 * @param threads how many cores to use at most
 */
public record Compute(Device device, int threads) {
  /** Creates the setting, refusing a thread count outside 1 to 1024. */
  public Compute {
    Objects.requireNonNull(device, "device");
    Require.between("number of threads", threads, 1, 1024);
  }

  /** Returns the CPU, with all its cores. */
  public static Compute cpu() {
    return new Compute(Device.cpu(), Runtime.getRuntime().availableProcessors());
  }

  /** Returns the first GPU. Using it where there is none is an error, never a run on the CPU. */
  public static Compute gpu() {
    return new Compute(Device.gpu(), Runtime.getRuntime().availableProcessors());
  }

  /** Returns the same device with another number of threads. */
  public Compute withThreads(int count) {
    return new Compute(device, count);
  }
}
