package io.tweetsentiment.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.tweetsentiment.api.LabelledTweet;
import io.tweetsentiment.api.Sentiment;
import io.tweetsentiment.djl.Recipe;
import io.tweetsentiment.djl.Training;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The command as a process of its own, with a real network. */
@Timeout(120)
class ProcessTest {
  @TempDir static Path folder;
  private static String model;

  @BeforeAll
  static void trainASmallModel() throws IOException {
    List<LabelledTweet> tweets =
        IntStream.range(0, 600)
            .mapToObj(
                i ->
                    i % 2 == 0
                        ? LabelledTweet.of("lovely great day " + i, Sentiment.POSITIVE)
                        : LabelledTweet.of("awful bad day " + i, Sentiment.NEGATIVE))
            .toList();
    model = folder.resolve("small.model").toString();
    Training.of(Recipe.named("finki-cnn")).on(tweets).run().save(Path.of(model));
  }

  @Test
  void aModelFileAnswersOnItsOnlyScaleAndDescribesItself() throws IOException {
    Models models = new InstalledModels();

    assertThat(
            Run.of(
                    models,
                    "lovely great\nawful bad\n",
                    "classify",
                    "--model",
                    model,
                    "--format",
                    "jsonl")
                .records())
        .extracting(record -> record.get("label").asText() + record.get("probabilities").size())
        .containsExactly("positive2", "negative2");
    assertThat(Run.of(models, "", "info", "--model", model).out())
        .containsPattern("recipe +finki-cnn");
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
    Path tweets = Files.writeString(folder.resolve("many.txt"), "lovely day\n".repeat(20_000));
    Process process = start("-Duser.language=de", "classify", tweets.toString(), "--model", model);

    try (BufferedReader out = process.inputReader(UTF_8)) {
      assertThat(out.readLine()).startsWith("text\tlabel");
      assertThat(out.readLine()).startsWith("lovely day\tpositive\t0.");
    }
    assertThat(process.getErrorStream().readAllBytes()).asString(UTF_8).isEmpty();
    assertThat(process.waitFor()).isZero();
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
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
    command.addAll(List.of(args));
    return new ProcessBuilder(command).start();
  }
}
