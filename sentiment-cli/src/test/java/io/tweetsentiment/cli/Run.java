package io.tweetsentiment.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One call of the command line, in this process. */
record Run(int exit, String out, String err) {
  static Run of(String input, String... args) {
    return of(new WordListModels(), input, args);
  }

  static Run of(Models models, String input, String... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    InputStream in = new ByteArrayInputStream(input.getBytes(UTF_8));
    Terminal terminal =
        new Terminal(in, out, new PrintStream(err, true, UTF_8), false, false, false);
    int exit = new Main(terminal, models).run(args);
    return new Run(exit, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** Runs a command whose arguments have no spaces, and returns its JSON Lines. */
  static List<JsonNode> json(String input, String command) throws IOException {
    return of(input, (command + " --format jsonl").split(" ")).records();
  }

  List<JsonNode> records() throws IOException {
    assertThat(exit).as(err).isZero();
    return new ObjectMapper().readerFor(JsonNode.class).<JsonNode>readValues(out).readAll();
  }

  static String fields(JsonNode record, String... names) {
    return Stream.of(names)
        .map(name -> record.at("/" + name).asText())
        .collect(Collectors.joining(" "));
  }
}
