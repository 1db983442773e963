package io.tweetsentiment.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.tweetsentiment.djl.Provenance;
import io.tweetsentiment.djl.SentimentModel;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExamplesTest {
  private static final String SAMPLE = "sample-tweets.csv";

  private interface Program {
    void main(String[] args) throws Exception;
  }

  @Test
  void theFirstClassificationPrintsWhatItsCommentsSay() throws Exception {
    List<String> lines = run(FirstClassification::main);

    assertThat(lines).hasSize(6).first().isEqualTo("positive");
    assertThat(Double.parseDouble(lines.get(1))).isBetween(0.0, 1.0);
    assertThat(lines.subList(3, 6))
        .map(line -> line.substring(0, line.indexOf(' ')))
        .containsExactly("positive", "negative", "neutral");
  }

  @Test
  void everyBrandOfTheSampleGetsSharesWithIntervals() throws Exception {
    assertThat(run(SharesByTopic::main, SAMPLE))
        .allMatch(line -> line.matches(".*, \\d+ tweets: negative .*% \\(.*% to .*%\\), neutral.*"))
        .map(line -> line.substring(0, line.indexOf(',')))
        .containsExactlyInAnyOrder("Zorb", "Quillo", "Fernjet", "Mokabee");
  }

  @Test
  void theFineTunedModelIsSavedAndClassifies(@TempDir Path folder) throws Exception {
    Path file = folder.resolve("mine.model");

    List<String> lines = run(TrainAndFineTune::main, SAMPLE, file.toString());

    assertThat(lines).hasSize(3).last().asString().startsWith("positive");
    assertThat(SentimentModel.read(file).provenance().phases())
        .map(Provenance.Phase::name)
        .endsWith("fine-tuning");
  }

  @Test
  void theBlockLearnsInDjlsOwnTrainer() throws Exception {
    assertThat(run(FusionBlockInDjl::main, SAMPLE))
        .singleElement()
        .asString()
        .matches("positive \\(score (0\\.[5-9].|1\\.00)\\)");
  }

  private static List<String> run(Program program, String... args) throws Exception {
    PrintStream console = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, UTF_8));
    try {
      program.main(args);
    } finally {
      System.setOut(console);
    }
    return printed.toString(UTF_8).lines().toList();
  }
}
