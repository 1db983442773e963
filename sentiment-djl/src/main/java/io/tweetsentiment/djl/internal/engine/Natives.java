package io.tweetsentiment.djl.internal.engine;

import ai.djl.engine.Engine;
import ai.djl.engine.EngineException;
import ai.djl.pytorch.engine.PtEngineProvider;
import ai.djl.util.ClassLoaderUtils;
import ai.djl.util.Platform;
import ai.djl.util.Utils;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.UserPrincipal;
import java.util.List;
import java.util.Properties;

/** Loads the PyTorch libraries from the class path, refusing every case where DJL would fetch. */
final class Natives {
  private static final String ENGINE = "pytorch";
  private static final List<String> PLATFORMS =
      List.of("linux-x86_64", "linux-aarch64", "osx-aarch64", "win-x86_64");

  private Natives() {}

  static Engine load() {
    if (Utils.getEnvOrSystemProperty("PYTORCH_LIBRARY_PATH") != null) {
      if (!Utils.isOfflineMode()) {
        throw new IllegalStateException(
            "PYTORCH_LIBRARY_PATH is set and DJL_OFFLINE is false, so DJL would download whatever that folder lacks. Unset one of them.");
      }
      return start();
    }
    Platform platform = bundled();
    checkJni(platform);
    Path cache = Utils.getEngineCacheDir(ENGINE);
    checkOwner(cache);
    // DJL unpacks without a lock, and deletes the folder that another JVM has just put in place.
    try (FileChannel lock = openLock(cache)) {
      lock.lock();
      return start();
    } catch (OverlappingFileLockException e) {
      throw new IllegalStateException(
          "Another class loader in this JVM is loading PyTorch, and only one can. Put tweet-sentiment and DJL in a loader that the applications share.",
          e);
    } catch (IOException e) {
      if (isUnpacked(cache, platform)) {
        return start(); // a read-only image with the libraries already in it
      }
      throw cannotUnpack(cache, e);
    }
  }

  /**
   * Without a writable home DJL uses the temporary folder, where another user could have left
   * libraries for it to run.
   */
  private static void checkOwner(Path cache) {
    Path temporary = Path.of(System.getProperty("java.io.tmpdir"));
    Path folder = temporary.resolve(".djl.ai");
    if (!cache.startsWith(folder) || !Files.isWritable(temporary)) {
      return;
    }
    try {
      Path probe = Files.createTempFile(temporary, "owner", null); // a user may have no name
      UserPrincipal us = Files.getOwner(probe);
      Files.delete(probe);
      UserPrincipal owner =
          Files.getOwner(Files.createDirectories(folder), LinkOption.NOFOLLOW_LINKS);
      if (!owner.equals(us)) {
        throw new IllegalStateException(
            "The home folder is read-only, and %s belongs to another user, %s, so no library is loaded from it. Set DJL_CACHE_DIR to a folder of your own with 500 MB free."
                .formatted(folder, owner.getName()));
      }
    } catch (IOException e) {
      throw cannotUnpack(cache, e);
    }
  }

  private static IllegalStateException cannotUnpack(Path cache, IOException cause) {
    return new IllegalStateException(
        "Cannot unpack PyTorch into %s. Set DJL_CACHE_DIR to a writable folder with 500 MB free."
            .formatted(cache),
        cause);
  }

  private static FileChannel openLock(Path cache) throws IOException {
    Path file = Files.createDirectories(cache).resolve("unpack.lock");
    return FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
  }

  private static boolean isUnpacked(Path cache, Platform platform) {
    String folder =
        String.join("-", platform.getVersion(), platform.getFlavor(), platform.getClassifier());
    return Files.isDirectory(cache.resolve(folder));
  }

  private static Platform bundled() {
    Platform platform;
    try {
      platform = Platform.detectPlatform(ENGINE);
    } catch (AssertionError e) { // how DJL reports an operating system that it does not know
      throw new IllegalStateException(
          "PyTorch does not run on %s. Use Linux, macOS on Apple silicon or Windows."
              .formatted(System.getProperty("os.name")),
          e);
    }
    if (platform.isPlaceholder() && !PLATFORMS.contains(platform.getClassifier())) {
      throw new IllegalStateException(
          "There are no PyTorch natives for %s. Use a JVM for one of %s."
              .formatted(platform.getClassifier(), PLATFORMS));
    }
    if (platform.isPlaceholder()) {
      throw new IllegalStateException(
          ("The class path has no PyTorch natives for %1$s. Add the dependency"
                  + " ai.djl.pytorch:pytorch-native-cpu:%2$s with the classifier %1$s, or build"
                  + " with -Dsentiment.platform=%1$s. A fat jar serves one platform.")
              .formatted(platform.getClassifier(), platform.getVersion()));
    }
    String wanted = Utils.getEnvOrSystemProperty("PYTORCH_VERSION");
    if (wanted != null && !platform.getVersion().startsWith(wanted)) {
      throw new IllegalStateException(
          ("PYTORCH_VERSION is %s, which would make DJL download that version in place of the"
                  + " bundled %s. Unset PYTORCH_VERSION for this process.")
              .formatted(wanted, platform.getVersion()));
    }
    return platform;
  }

  private static void checkJni(Platform platform) {
    String needed = platform.getVersion().split("-", -1)[0] + "-" + platform.getApiVersion();
    Properties found = new Properties();
    try (InputStream in = ClassLoaderUtils.getResourceAsStream("jnilib/pytorch.properties")) {
      found.load(in);
    } catch (IOException e) {
      found.clear();
    }
    String version = found.getProperty("jni_version", "none");
    if (!version.startsWith(needed)) {
      throw new IllegalStateException(
          ("This DJL and these natives need ai.djl.pytorch:pytorch-jni:%s, but the class path has"
                  + " %s. Add that dependency, and keep all of ai.djl at one version.")
              .formatted(needed, version));
    }
  }

  private static Engine start() {
    try {
      Engine.registerEngine(new PtEngineProvider()); // a fat jar may have lost its service entry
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
