package io.tweetsentiment.djl.internal.engine;

import ai.djl.Device;
import ai.djl.engine.Engine;
import ai.djl.ndarray.NDManager;
import ai.djl.util.Utils;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The one way into DJL: starts the PyTorch engine with telemetry and downloads off. */
public final class Bootstrap {
  private static final String OFFLINE = "ai.djl.offline";
  private static final String NO_TRACKING = "OPT_OUT_TRACKING";

  private static @Nullable Engine engine;

  private Bootstrap() {}

  /**
   * Returns the engine, starting it on first use.
   *
   * @throws IllegalStateException with the remedy, if it cannot start without the network
   */
  public static synchronized Engine engine() {
    if (engine == null) {
      engine = offline(Natives::load);
    }
    return engine;
  }

  /**
   * Returns a new manager on a device.
   *
   * @throws IllegalStateException if the device is a GPU that the engine cannot use
   */
  public static NDManager manager(Device device) {
    Engine started = engine();
    if (device.isGpu() && !started.hasCapability("CUDA")) {
      throw new IllegalStateException(
          "A GPU was asked for, but the PyTorch natives in use are for the CPU. Add"
              + " ai.djl.pytorch:pytorch-native-cu128 on a machine with an NVIDIA GPU and CUDA 12,"
              + " or use the CPU.");
    }
    if (device.isGpu() && device.getDeviceId() >= started.getGpuCount()) {
      throw new IllegalStateException(
          "GPU %s was asked for, but CUDA sees %s. Check the NVIDIA driver, or use the CPU."
              .formatted(device.getDeviceId(), started.getGpuCount()));
    }
    return started.newBaseManager(device);
  }

  /**
   * Runs an action with DJL offline, then puts the host's settings back. DJL reports home only in
   * the static initialiser of {@link Engine}, so nothing is sent later either.
   */
  static <T> T offline(Supplier<T> action) {
    String offline = System.setProperty(OFFLINE, "true");
    String noTracking = System.setProperty(NO_TRACKING, "true");
    try {
      // The environment beats a property. One of the two suffices to stop the report, and
      // Natives rules out every case in which DJL would download.
      if (!Utils.isOfflineMode()
          && !Boolean.parseBoolean(Utils.getEnvOrSystemProperty(NO_TRACKING))) {
        throw new IllegalStateException(
            "DJL_OFFLINE and OPT_OUT_TRACKING are both set to false in the environment, so DJL"
                + " would report to Amazon as it starts. Unset one of them, or set it to true.");
      }
      return action.get();
    } finally {
      restore(OFFLINE, offline);
      restore(NO_TRACKING, noTracking);
    }
  }

  private static void restore(String property, @Nullable String value) {
    if (value == null) {
      System.clearProperty(property);
    } else {
      System.setProperty(property, value);
    }
  }
}
