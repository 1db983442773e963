package io.tweetsentiment.cli;

import io.tweetsentiment.io.ReadOptions;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The tweets that a command works through: files, standard input or texts, and their topics. */
final class TweetInput {
  @Spec(Spec.Target.MIXEE)
  CommandSpec spec;

  @Parameters(
      paramLabel = "FILE",
      description =
          "CSV, TSV, JSON, X exports, SemEval files or a tweet a line, plain or gzipped. Default: standard input (-).")
  List<String> names = new ArrayList<>();

  @Option(
      names = "--text",
      paramLabel = "TEXT",
      order = 1,
      description = "A tweet, in place of files. Repeatable.")
  List<String> texts = new ArrayList<>();

  @Option(
      names = "--topic",
      paramLabel = "TOPIC",
      order = 2,
      description =
          "Judge the feeling towards this. In a file it picks the tweets that have the topic, or mention it. Repeatable.")
  List<String> topics = new ArrayList<>();

  @Mixin InputOptions input = new InputOptions();

  Tweets open(Terminal terminal) {
    return open(terminal, input.options());
  }

  Tweets open(Terminal terminal, ReadOptions options) {
    if (!texts.isEmpty() && !names.isEmpty()) {
      throw new ParameterException(
          spec.commandLine(),
          "Give --text or files, not both. Put quotes around a text with spaces.");
    }
    if (texts.isEmpty() && names.isEmpty() && terminal.inIsKeyboard()) {
      throw new ParameterException(spec.commandLine(), "Give a file, --text, or - to type tweets.");
    }
    if (topics.stream().anyMatch(String::isBlank)) {
      throw new ParameterException(spec.commandLine(), "--topic is blank.");
    }
    List<String> read =
        texts.isEmpty() && names.isEmpty() ? List.of(InputOptions.STANDARD_INPUT) : names;
    return new Tweets(
        terminal,
        input.files(read, options, terminal),
        texts,
        topics.stream().map(String::strip).distinct().toList());
  }
}
