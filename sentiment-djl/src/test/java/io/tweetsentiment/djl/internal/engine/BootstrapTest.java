package io.tweetsentiment.djl.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;

import ai.djl.util.Utils;
import io.tweetsentiment.djl.embedding.ChildJvm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BootstrapTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    ",      ,      'offline true, opted out true; afterwards offline false, opted out null'",
    "false, ,      'offline false, opted out true; afterwards offline false, opted out null'",
    ",      false, 'offline true, opted out false; afterwards offline false, opted out false'",
    "false, false, 'DJL_OFFLINE and OPT_OUT_TRACKING are both set to false'"
  })
  void telemetryIsOffWhileTheEngineStartsWhateverTheEnvironment(
      String offline, String optOut, String expected) throws Exception {
    ChildJvm jvm =
        new ChildJvm(folder).variable("DJL_OFFLINE", offline).variable("OPT_OUT_TRACKING", optOut);
    assertThat(jvm.run(PrintsSettings.class)).startsWith(expected);
  }

  /** Reads the settings as DJL does, in the engine's place: nothing here can open a connection. */
  static final class PrintsSettings {
    public static void main(String[] arguments) {
      try {
        System.out.println(
            Bootstrap.offline(PrintsSettings::effective) + "; afterwards " + effective());
      } catch (IllegalStateException e) {
        System.out.println(e.getMessage());
      }
    }

    private static String effective() {
      return "offline %s, opted out %s"
          .formatted(Utils.isOfflineMode(), Utils.getEnvOrSystemProperty("OPT_OUT_TRACKING"));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "-Dos.name=SunOS, PyTorch does not run on SunOS. Use Linux",
    "-Dos.arch=riscv64, riscv64. Use a JVM for one of [linux-x86_64"
  })
  void anUnsupportedPlatformIsToldWhichAreSupported(String option, String text) throws Exception {
    assertThat(new ChildJvm(folder).option(option).run(Starts.class)).contains(text);
  }

  @Test
  void nativesForAnotherPlatformAreAnsweredWithTheDependencyToAdd() throws Exception {
    String arch = System.getProperty("os.arch").equals("aarch64") ? "x86_64" : "aarch64";
    ChildJvm jvm = new ChildJvm(folder).option("-Dos.name=Linux").option("-Dos.arch=" + arch);
    assertThat(jvm.run(Starts.class))
        .contains("pytorch-native-cpu", "-Dsentiment.platform=linux-" + arch);
  }

  @Test
  void aMissingJniJarIsNamed() throws Exception {
    assertThat(new ChildJvm(folder).without("pytorch-jni").run(Starts.class))
        .contains("need ai.djl.pytorch:pytorch-jni:", "has none");
  }

  @Test
  void aConflictingPytorchVersionIsNamed() throws Exception {
    assertThat(new ChildJvm(folder).variable("PYTORCH_VERSION", "1.13.1").run(Starts.class))
        .contains("PYTORCH_VERSION is 1.13.1", "Unset PYTORCH_VERSION");
  }

  @Test
  void withNowhereToUnpackTheSettingThatMovesTheCacheIsNamed() throws Exception {
    assertThat(homeless(unwritable()).run(Starts.class))
        .contains("Cannot unpack", "Set DJL_CACHE_DIR");
  }

  @Test
  @EnabledIfSystemProperty(
      named = "user.name",
      matches = "root",
      disabledReason = "only root can give a folder away")
  void anotherUsersCacheInTheTemporaryFolderIsRefused() throws Exception {
    Path cache = Files.createDirectory(folder.resolve(".djl.ai"));
    Files.setOwner(
        cache,
        cache.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("nobody"));

    assertThat(homeless(folder).run(Starts.class))
        .contains("belongs to another user, nobody", "Set DJL_CACHE_DIR");
    assertThat(cache).isEmptyDirectory();
  }

  private ChildJvm homeless(Path temporary) throws IOException {
    return new ChildJvm(folder)
        .variable("DJL_CACHE_DIR", null)
        .variable("ENGINE_CACHE_DIR", null)
        .option("-Duser.home=" + unwritable())
        .option("-Djava.io.tmpdir=" + temporary);
  }

  /** Not even root can make a folder below a file. */
  private Path unwritable() throws IOException {
    return Files.createTempFile(folder, "file", null).resolve("below");
  }

  static final class Starts {
    public static void main(String[] arguments) {
      try {
        System.out.println(Bootstrap.engine().getEngineName());
      } catch (IllegalStateException e) {
        System.out.println(e.getMessage());
      }
    }
  }
}
