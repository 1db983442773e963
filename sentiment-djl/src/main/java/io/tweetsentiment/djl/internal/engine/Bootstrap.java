package io.tweetsentiment.djl.internal.engine;

import ai.djl.Device;
import ai.djl.engine.Engine;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import ai.djl.util.Utils;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The one way into DJL: starts the PyTorch engine with telemetry and downloads off. */
public final class Bootstrap {
  private static final String OFFLINE = "ai.djl.offline";
  private static final String NO_TRACKING = "OPT_OUT_TRACKING";
  private static final String LOGGER_VERBOSITY = "slf4j.internal.verbosity";
  private static final String LOGGER_SERVICE =
      "META-INF/services/org.slf4j.spi.SLF4JServiceProvider";

  private static @Nullable NDManager root;

  private Bootstrap() {}

  /**
   * Returns the engine, starting it on first use. It starts on a thread of its own, where no
   * interrupt can break off the unpacking and the context class loader is this library's.
   *
   * @throws IllegalStateException with the remedy, if it cannot start without the network
   */
  public static Engine engine() {
    return root().getEngine();
  }

  /**
   * Returns a new manager on a device.
   *
   * @throws IllegalStateException if the engine cannot use the device
   */
  public static NDManager manager(Device device) {
    if (device.isGpu()) {
      checkGpu(engine(), device.getDeviceId());
    } else if (!device.getDeviceType().equals(Device.Type.CPU)) {
      throw new IllegalStateException(
          "The device %s is not supported. Use the CPU or one NVIDIA GPU.".formatted(device));
    }
    return root().newSubManager(device);
  }

  /**
   * Runs an action with DJL offline, then puts the host's settings back. DJL reports home only in
   * the static initialiser of {@link Engine}, so nothing is sent later either.
   */
  static <T> T offline(Supplier<T> action) {
    Map<String, @Nullable String> before = new HashMap<>();
    before.put(OFFLINE, System.setProperty(OFFLINE, "true"));
    before.put(NO_TRACKING, System.setProperty(NO_TRACKING, "true"));
    if (System.getProperty(LOGGER_VERBOSITY) == null
        && Bootstrap.class.getClassLoader().getResource(LOGGER_SERVICE) == null) {
      // DJL's first logger would make SLF4J complain on standard error of a host that has none.
      before.put(LOGGER_VERBOSITY, System.setProperty(LOGGER_VERBOSITY, "ERROR"));
    }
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
      before.forEach(Bootstrap::restore);
    }
  }

  private static synchronized NDManager root() {
    if (root == null) {
      root = Threads.onNew(() -> keepingFreedMemory(hiddenManager(offline(Natives::load))));
    }
    return root;
  }

  /**
   * Returns a manager that DJL's system manager does not know. A host's {@code zeroGradients()}
   * goes through every array below that one, and would read ours as they are being freed.
   */
  private static NDManager hiddenManager(Engine started) {
    NDManager manager = started.newBaseManager(Device.cpu());
    manager.getParentManager().detachInternal(manager.getName()); // its name is still its id
    return manager;
  }

  /**
   * glibc hands freed memory back to the system once there is twice as much as the largest block
   * that it has freed, counting blocks of up to 32 MiB (see mallopt(3)). A batch frees more than
   * twice its largest tensor, so the next would fault every page in again. Freeing one large block,
   * which is never touched, prevents that.
   */
  private static NDManager keepingFreedMemory(NDManager manager) {
    manager.create(new Shape(31 << 20), DataType.INT8).close();
    return manager;
  }

  private static void checkGpu(Engine started, int id) {
    if (!started.hasCapability("CUDA")) {
      throw new IllegalStateException(
          "A GPU was asked for, but the PyTorch natives in use are for the CPU. A GPU needs"
              + " ai.djl.pytorch:pytorch-native-cu128 on the class path (build with"
              + " -Dsentiment.cuda), an NVIDIA driver and the CUDA 12.8 runtime. Add what is"
              + " missing, or use the CPU.");
    }
    if (id >= started.getGpuCount()) {
      throw new IllegalStateException(
          "GPU %s was asked for, but CUDA sees %s. Check the NVIDIA driver, or use the CPU."
              .formatted(id, started.getGpuCount()));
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
