package io.tweetsentiment.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.tweetsentiment.djl.SentimentModel;
import io.tweetsentiment.djl.nn.Fusion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrainCommandTest {
  @TempDir Path folder;
  private Path labelled;
  private Path model;

  @BeforeEach
  void writeLabelledTweets() throws IOException {
    String rows =
        IntStream.range(0, 200)
            .mapToObj(
                i ->
                    "day w%s was %s"
                        .formatted(
                            Integer.toString(i, 36),
                            i % 2 == 0 ? "grand,positive" : "grim,negative"))
            .collect(Collectors.joining("\n", "text,label\n", "\nwho knows,irrelevant\n"));
    labelled = Files.writeString(folder.resolve("labelled.csv"), rows);
    model = folder.resolve("mine.model");
  }

  @Test
  void needsOnlyFilesAndAnOutput() throws IOException {
    Run training = run("train", labelled, "--output", model, "--threads", 1, "--epochs", 25);

    assertThat(training.exit()).as(training.err()).isZero();
    assertThat(training.out()).isEmpty();
    assertThat(training.err()).contains("irrelevant", "distant phase is skipped", "held out");
    assertThat(
            run(
                    "classify",
                    "--model",
                    model,
                    "--text",
                    "so grand",
                    "--text",
                    "so grim",
                    "--format",
                    "jsonl")
                .records())
        .extracting(record -> Run.fields(record, "label"))
        .containsExactly("positive", "negative");
    try (Stream<Path> files = Files.list(folder)) {
      assertThat(files).containsExactlyInAnyOrder(labelled, model);
    }
  }

  @Test
  void aTeacherNeedsTweetsAndItsLessonsReachTheModel() throws IOException {
    Path raw =
        Files.writeString(folder.resolve("raw.txt"), "what a lovely day\nwhat an awful day\n");

    assertThat(run("train", labelled, "--output", model, "--teacher", "en").err())
        .contains("--unlabelled together");
    Run training =
        run(
            "train",
            labelled,
            "--output",
            model,
            "--teacher",
            "en",
            "--unlabelled",
            raw,
            "--adversarial",
            "--epochs",
            1);

    assertThat(training.exit()).as(training.err()).isZero();
    assertThat(run("info", "--model", model).out())
        .contains("raw.txt, taught (2)", "adversarial examples");
  }

  @Test
  void embeddedVectorsAndNetworkOptionsReachTheModel() throws IOException {
    Path vectors = folder.resolve("vectors.txt.gz");

    assertThat(
            run("embed", labelled, "--output", vectors, "--dimension", 12, "--recipe", "finki")
                .exit())
        .isZero();
    Run training =
        run(
            "train",
            labelled,
            "-o",
            model,
            "--recipe",
            "finki",
            "--vectors",
            vectors,
            "--windows",
            "3,4,5",
            "--bidirectional",
            "--epochs",
            1,
            "--threads",
            1);

    assertThat(training.exit()).as(training.err()).isZero();
    SentimentModel trained = SentimentModel.read(model);
    assertThat(trained.recipe().architecture())
        .isEqualTo(Fusion.PAPER.withWindows(List.of(3, 4, 5)).withBidirectional(true));
    assertThat(trained.provenance().phases().get(0).data())
        .contains("vectors.txt.gz, word vectors");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "text,label\\nfine,positive\\nhm,meh | --seed=1    | 1 | bad.csv",
        "text,label\\nfine,positive\\nhm,meh | --seed=1    | 1 | line 3",
        "text,label                          | --seed=1    | 1 | training set is empty",
        "text,label\\na,positive\\nb,negative | --vectors=no.txt | 1 | no.txt",
        "text,label\\na,positive\\nb,negative | --recipe=best | 2 | Choose one of",
        "text,label\\na,positive\\nb,negative | --epochs=0 | 2 | from 1 to"
      })
  void failureNamesItsCauseAndLeavesTheOutputAlone(
      String content, String option, int exit, String cause) throws IOException {
    Path bad = Files.writeString(folder.resolve("bad.csv"), content.replace("\\n", "\n"));
    Files.writeString(model, "precious");

    Run training = run("train", bad, "--output", model, option, "--threads", 1);

    assertThat(training.exit()).isEqualTo(exit);
    assertThat(training.err()).contains(cause).doesNotContain("\tat ");
    assertThat(model).hasContent("precious");
  }

  @Test
  void anOutputThatCannotBeWrittenIsRefusedAtOnce() {
    assertThat(run("embed", labelled, "--output", folder.resolve("no/vectors.txt")).err())
        .contains("missing or read-only");
  }

  private static Run run(Object... arguments) {
    return Run.of(
        new InstalledModels(),
        "",
        Stream.of(arguments).map(Object::toString).toArray(String[]::new));
  }
}
