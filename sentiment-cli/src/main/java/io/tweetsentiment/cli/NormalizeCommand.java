package io.tweetsentiment.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tweetsentiment.io.Cells;
import io.tweetsentiment.io.OutputFormat;
import io.tweetsentiment.io.RecordWriter;
import io.tweetsentiment.io.Row;
import io.tweetsentiment.preprocess.Normalizer;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** The tokens that a model reads. It needs no network, so it never loads one. */
@Command(
    name = "normalize",
    description = "Show the tokens that a model reads, a line for each tweet.",
    footer = {
      "%nExample:",
      "  sentiment normalize --topic Zorb --text \"@zorb sooo late #WasteOfMoney\""
    })
final class NormalizeCommand implements Callable<Integer> {
  @Spec CommandSpec spec;
  @ParentCommand Main main;
  @Mixin TweetInput input;
  @Mixin OutputOptions output;

  @Option(
      names = "--recipe",
      paramLabel = "RECIPE",
      order = 10,
      description = "Whose preprocessing to use. Default: that of the model en.")
  @Nullable String recipe;

  @Override
  public Integer call() throws IOException {
    Normalizer normalizer = normalizer();
    Terminal terminal = main.terminal();
    Tweets tweets = input.open(terminal);
    OutputFormat format = output.formatOr(OutputFormat.TABLE);
    output.write(
        terminal,
        out ->
            tweets.process(
                batch -> batch.stream().map(normalizer::words).toList(),
                format == OutputFormat.TABLE ? lines(out) : records(format, out),
                !output.isOnScreen(terminal)));
    return 0;
  }

  private Normalizer normalizer() {
    try {
      return new Normalizer(main.models().preprocessing(recipe));
    } catch (IllegalArgumentException e) {
      throw new ParameterException(spec.commandLine(), e.getMessage(), e);
    }
  }

  private static Tweets.Sink<List<String>> lines(OutputStream out) {
    Writer writer = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
    return (items, results) -> {
      for (List<String> tokens : results) {
        writer.append(Cells.printable(String.join(" ", tokens))).append('\n');
      }
      writer.flush();
    };
  }

  private static Tweets.Sink<List<String>> records(OutputFormat format, OutputStream out)
      throws IOException {
    RecordWriter writer = RecordWriter.of(format, out, List.of("id", "topic", "tokens", "text"));
    return (items, results) -> {
      for (int i = 0; i < items.size(); i++) {
        Row row = items.get(i).row();
        writer.write(
            Fields.of("id", row.id().orElse(null))
                .and("topic", row.tweet().topic())
                .and(
                    "tokens",
                    format == OutputFormat.JSONL
                        ? results.get(i)
                        : String.join(" ", results.get(i)))
                .and("text", row.tweet().text())
                .map());
      }
      writer.flush();
    };
  }
}
