package io.tweetsentiment.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.tweetsentiment.djl.SentimentModel;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The command as a process of its own, with the bundled model. */
@Timeout(120)
class ProcessTest {
  @TempDir Path folder;

  @Test
  void theBundledModelAnswersByDefaultAndDescribesItselfFromAFile() throws IOException {
    Models models = new InstalledModels();
    Path file = folder.resolve("copy.model");
    SentimentModel.bundled("en").save(file);

    assertThat(Run.of(models, "I love it\nI hate it\n", "classify", "--format", "jsonl").records())
        .extracting(record -> record.get("label").asText())
        .containsExactly("positive", "negative");
    assertThat(Run.of(models, "", "info", "--model", file.toString()).out())
        .containsPattern("recipe +standard");
  }

  @Test
  void aMissingOrDamagedModelIsNamed() throws IOException {
    Path damaged = Files.writeString(folder.resolve("damaged.model"), "nonsense");

    for (String name : List.of("gone", damaged.toString())) {
      Run run = Run.of(new InstalledModels(), "", "info", "--model", name);
      assertThat(run.exit()).isEqualTo(1);
      assertThat(run.err()).contains(name).hasLineCount(1);
    }
  }

  @Test
  void aClosedPipeEndsTheRunQuietly() throws Exception {
    Path tweets = Files.writeString(folder.resolve("many.txt"), "I love it\n".repeat(4000));
    Process process = start("-Duser.language=de", "classify", tweets.toString());

    try (BufferedReader out = process.inputReader(UTF_8)) {
      assertThat(out.readLine()).startsWith("text\tlabel");
      assertThat(out.readLine()).startsWith("I love it\tpositive\t0.");
    }
    assertThat(process.getErrorStream().readAllBytes()).asString(UTF_8).isEmpty();
    assertThat(process.waitFor()).isZero();
  }

  @Test
  void aPipeClosedBeforeTheFirstHeadingStillLeavesTheReport() throws Exception {
    Path tweets = Files.writeString(folder.resolve("a.csv"), "label,text\nneutral,It is Monday\n");
    Path page = folder.resolve("a.html");
    Process process =
        start("-Duser.language=de", "evaluate", tweets.toString(), "--report", page.toString());

    process.getInputStream().close();

    assertThat(process.waitFor()).isZero();
    assertThat(page).content(UTF_8).contains("Confusion matrix");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--help", "normalize --text hi --recipe finki"})
  void helpAndNormalizeNeverLoadPyTorch(String command) throws Exception {
    Process process = start("-verbose:class", command.split(" "));

    assertThat(
            new String(process.getInputStream().readAllBytes(), UTF_8)
                .lines()
                .filter(line -> line.matches(".* (ai.djl.pytorch|picocli.CommandLine ).*")))
        .singleElement()
        .asString()
        .contains("picocli");
    assertThat(process.waitFor()).isZero();
  }

  private static Process start(String javaOption, String... args) throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> command =
        new ArrayList<>(
            List.of(
                java,
                javaOption,
                "--enable-native-access=ALL-UNNAMED", // as the jar's manifest does
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
    command.addAll(List.of(args));
    return new ProcessBuilder(command).start();
  }
}
