package io.tweetsentiment.djl.internal.engine;

import ai.djl.engine.Engine;
import ai.djl.engine.EngineException;
import ai.djl.util.Platform;
import ai.djl.util.Utils;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Loads the PyTorch libraries from the class path, refusing every case where DJL would fetch. */
final class Natives {
  private static final String ENGINE = "pytorch";

  private Natives() {}

  static Engine load() {
    if (Utils.getEnvOrSystemProperty("PYTORCH_LIBRARY_PATH") != null) {
      return start();
    }
    checkBundled();
    Path cache = Utils.getEngineCacheDir(ENGINE);
    // DJL unpacks without a lock, and deletes the folder that another JVM has just put in place.
    try (FileChannel lock = openLock(cache)) {
      lock.lock();
      return start();
    } catch (IOException e) {
      if (Files.isDirectory(cache) && isUnpacked(cache)) {
        return start(); // a read-only image with the libraries already in it
      }
      throw new IllegalStateException(
          "Cannot unpack PyTorch into %s. Set DJL_CACHE_DIR to a writable folder with 500 MB free."
              .formatted(cache),
          e);
    }
  }

  private static FileChannel openLock(Path cache) throws IOException {
    Path file = Files.createDirectories(cache).resolve("unpack.lock");
    return FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
  }

  private static boolean isUnpacked(Path cache) {
    Platform platform = Platform.detectPlatform(ENGINE);
    String folder =
        String.join("-", platform.getVersion(), platform.getFlavor(), platform.getClassifier());
    return Files.isDirectory(cache.resolve(folder));
  }

  private static void checkBundled() {
    Platform platform;
    try {
      platform = Platform.detectPlatform(ENGINE);
    } catch (AssertionError e) { // how DJL reports an operating system that it does not know
      throw new IllegalStateException(
          "PyTorch does not run on %s. Use Linux, macOS on Apple silicon or Windows."
              .formatted(System.getProperty("os.name")),
          e);
    }
    if (platform.isPlaceholder()) {
      throw new IllegalStateException(
          ("The class path has no PyTorch natives for %1$s. Add the dependency"
                  + " ai.djl.pytorch:pytorch-native-cpu:%2$s with the classifier %1$s, or build"
                  + " with -Dsentiment.platform=%1$s. There are natives for linux-x86_64,"
                  + " osx-aarch64 and win-x86_64.")
              .formatted(platform.getClassifier(), platform.getVersion()));
    }
    String wanted = Utils.getEnvOrSystemProperty("PYTORCH_VERSION");
    if (wanted != null && !platform.getVersion().startsWith(wanted)) {
      throw new IllegalStateException(
          ("PYTORCH_VERSION is %s, which would make DJL download that version in place of the"
                  + " bundled %s. Unset PYTORCH_VERSION for this process.")
              .formatted(wanted, platform.getVersion()));
    }
  }

  private static Engine start() {
    try {
      return Engine.getEngine("PyTorch");
    } catch (EngineException e) {
      Throwable cause = e.getCause() == null ? e : e.getCause();
      throw new IllegalStateException(
          ("PyTorch did not load: %s. It needs 500 MB in %s (DJL_CACHE_DIR moves that), glibc 2.29"
                  + " or later on Linux, and no other class loader that has loaded it.")
              .formatted(cause.getMessage(), Utils.getEngineCacheDir(ENGINE)),
          e);
    }
  }
}
