package io.tweetsentiment.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class MainTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "2 | clasify | sentiment classify",
        "2 | classify --scale 4 | expected 2, 3 or 5",
        "2 | classify --format xml | one of table, csv, tsv, jsonl",
        "2 | classify --threads 0 | --threads is from 1",
        "2 | classify --text so good | not both",
        "2 | classify - - | only once",
        "2 | quantify --zone Mars | a time zone such as",
        "2 | quantify --method guess | adjusted-count",
        "2 | evaluate - --labels a,a | different labels",
        "1 | classify gone.csv | gone.csv: no such file",
        "1 | classify --text a --output gone/out.csv | gone/out.csv: no such file or folder",
        "1 | classify --scale 5 | Give --scale 2 or 3",
        "1 | quantify --by day | no time column",
        "1 | evaluate - | no label column"
      })
  void aMistakeGetsItsExitCodeAndAMessageButNoStackTrace(int exit, String command, String message) {
    Run run = Run.of("good\n", command.split(" "));

    assertThat(run.exit()).isEqualTo(exit);
    assertThat(run.err()).contains(message).doesNotContain("Exception", "\tat ");
    assertThat(run.out()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "classify IN --output OUT",
        "classify --text a --model IN -o OUT",
        "quantify other.csv IN --output=OUT",
        "quantify IN --report OUT",
        "evaluate IN --output OUT",
        "normalize IN --output OUT",
        "info --model IN --output OUT",
        "embed IN --output OUT",
        "train IN --output OUT",
        "train a.csv --vectors IN --output OUT",
        "train a.csv --from IN --output OUT",
        "train a.csv --teacher IN --unlabelled b.csv --output OUT"
      })
  void noCommandWritesOverItsInput(String command, @TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("precious.html"), "text,label\ngood,positive\n");
    Path sameFile = folder.resolve(".").resolve(file.getFileName());
    String[] arguments =
        Stream.of(command.split(" "))
            .map(word -> word.equals("IN") ? "" + file : word.replace("OUT", "" + sameFile))
            .toArray(String[]::new);

    Run run = Run.of("", arguments);

    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.err()).contains("also an input");
    assertThat(file).hasContent("text,label\ngood,positive\n");
  }

  @Test
  void everyCommandHasAnExampleInItsHelpAndIsCompleted() {
    String completion = Run.of("", "completion").out();
    Set<String> commands = new CommandLine(new Main(null, null)).getSubcommands().keySet();

    assertThat(commands)
        .isNotEmpty()
        .allSatisfy(
            command -> {
              assertThat(Run.of("", command, "--help").out())
                  .containsPattern("(?s)Example.*sentiment " + command);
              assertThat(completion).contains("_picocli_sentiment_" + command);
            });
  }

  @Test
  void normalizePrintsALineOfTokensForEachTweet() {
    assertThat(
            Run.of(
                    "",
                    "normalize",
                    "--topic",
                    "Zorb",
                    "--text",
                    "@zorb #WasteOfMoney",
                    "--text",
                    "OK")
                .out())
        .isEqualTo("<topic> waste of money\nok\n");
  }

  @Test
  void infoListsAModelsProperties() throws IOException {
    assertThat(Run.of("", "info").out()).containsPattern("scales +2, 3\nwords.1 +good");
    assertThat(Run.json("", "info").get(0).get("scales")).hasToString("[2,3]");
  }
}
