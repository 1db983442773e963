package io.tweetsentiment.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(30)
class ClassifyCommandTest {
  @TempDir Path folder;

  @Test
  void everyRowIsAnsweredInOrderAcrossBatches() throws IOException {
    List<String> rows =
        IntStream.range(0, 20_000).mapToObj(i -> i + (i % 3 == 0 ? ",bad" : ",good")).toList();
    Path file = Files.writeString(folder.resolve("a.csv"), "id,text\n" + String.join("\n", rows));

    assertThat(Run.of("", "classify", file.toString(), "--format", "jsonl").records())
        .extracting(
            record ->
                record.get("id").asText() + (record.get("score").asDouble() < 0 ? ",bad" : ",good"))
        .isEqualTo(rows);
  }

  @ParameterizedTest
  @ValueSource(strings = {"@pom.xml", "-hate it", "--topic", "info", "", "\"quoted\""})
  void anyTextIsATweet(String text) throws IOException {
    assertThat(Run.of("", "classify", "--text", text, "--format", "jsonl").records())
        .extracting(record -> record.get("text").asText())
        .containsExactly(text);
  }

  @Test
  void topicsPickTheTweetsThatMentionThem() {
    Run run =
        Run.of(
            "Zorb good\nabsorbent\n#quillo or zorb\n",
            "classify",
            "--topic",
            "Zorb",
            "--topic",
            "Quillo",
            "--format",
            "csv");

    assertThat(run.out().lines().map(line -> line.replaceFirst(",(label|positive|neutral).*", "")))
        .containsExactly(
            "text,topic",
            "Zorb good,Zorb",
            "\"#quillo or zorb\",Zorb",
            "\"#quillo or zorb\",Quillo");
    assertThat(run.err()).contains("1 on none of the topics");
  }

  @Test
  void theBalancedDecisionDividesOutThePrior() throws IOException {
    assertThat(Run.json("meh", "classify --scale 2").get(0).get("label").asText())
        .isEqualTo("positive");
    assertThat(
            Run.json("meh", "classify --scale 2 --decision balanced").get(0).get("label").asText())
        .isEqualTo("negative");
  }

  @Test
  void anExplanationPlacesEachWord() throws IOException {
    JsonNode record = Run.json("so bad", "classify --explain").get(0);

    assertThat(Run.fields(record.at("/explanation/1"), "text", "start", "end", "effect"))
        .isEqualTo("bad 3 6 -0.7");
    assertThat(Run.of("so bad", "classify", "--explain", "--format", "table").out().lines())
        .containsExactly(
            "label     score  negative  neutral  positive  flags  explanation  text",
            "negative  -0.70     0.800    0.100     0.100         bad -0.70    so bad");
  }

  @Test
  void filesWithDifferentColumnsShareOneHeader() throws IOException {
    Path first = Files.writeString(folder.resolve("a.csv"), "text,user\ngood,ann\n");
    Path second =
        Files.writeString(
            folder.resolve("b.jsonl"), "{\"text\":\"x\"}\n{\"text\":\"bad\",\"lang\":\"en\"}\n");
    Path output = folder.resolve("out.csv");

    assertThat(
            Run.of("", "classify", first.toString(), second.toString(), "-o", output.toString())
                .out())
        .isEmpty();
    assertThat(Files.readString(output))
        .startsWith("text,user,lang,label,")
        .contains("\ngood,ann,,positive,", "\nbad,,en,negative,");
  }

  @Test
  void aBadRowLeavesTheOutputUntouchedUnlessItIsSkipped() throws IOException {
    Path output = Files.writeString(folder.resolve("out.jsonl"), "old");
    String input = "id,text\n1,good\n2,a,b\n";

    Run stopped = Run.of(input, "classify", "--output", output.toString());
    assertThat(stopped.exit()).isEqualTo(1);
    assertThat(stopped.err()).startsWith("sentiment: standard input, line 3: ").hasLineCount(1);
    assertThat(output).hasContent("old");

    Run skipped = Run.of(input, "classify", "--output", output.toString(), "--skip-invalid");
    assertThat(skipped.err()).startsWith("Left out 1 row: 1 invalid.");
    assertThat(Files.readString(output)).startsWith("{\"id\":\"1\"").hasLineCount(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"%s", "{\"text\":\"%s\"}", "1\tneutral\t%s", "id,text\n1,\"%s\""})
  void aSlowPipeGetsEachAnswerAsItsLineArrives(String form) throws Exception {
    Pipe input = Pipe.open();
    Pipe output = Pipe.open();
    Terminal terminal =
        new Terminal(
            Channels.newInputStream(input.source()),
            Channels.newOutputStream(output.sink()),
            System.err,
            false,
            false,
            false);
    CompletableFuture<Integer> exit =
        CompletableFuture.supplyAsync(
            () -> new Main(terminal, new WordListModels()).run("classify", "--format", "jsonl"));

    try (PrintWriter questions =
            new PrintWriter(Channels.newOutputStream(input.sink()), true, UTF_8);
        BufferedReader answers = new BufferedReader(Channels.newReader(output.source(), UTF_8))) {
      questions.println(form.formatted("good"));
      assertThat(answers.readLine()).contains("\"label\":\"positive\"");
      questions.println(form.substring(form.indexOf('\n') + 1).formatted("bad"));
      assertThat(answers.readLine()).contains("\"label\":\"negative\"");
    }
    assertThat(exit.get()).isZero();
  }
}
