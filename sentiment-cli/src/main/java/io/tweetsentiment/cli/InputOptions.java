package io.tweetsentiment.cli;

import io.tweetsentiment.io.InputFormat;
import io.tweetsentiment.io.ReadOptions;
import io.tweetsentiment.io.TweetFile;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** How to read tweet files. */
final class InputOptions {
  static final String STANDARD_INPUT = "-";

  @Spec(Spec.Target.MIXEE)
  CommandSpec spec;

  private ReadOptions options = ReadOptions.defaults();

  @Option(
      names = "--text-column",
      paramLabel = "NAME",
      order = 40,
      description = "The column of texts, or its number if there is no header.")
  void textColumn(String name) {
    options = options.withTextColumn(name);
  }

  @Option(
      names = "--topic-column",
      paramLabel = "NAME",
      order = 41,
      description = "The column of topics, or '' to read none.")
  void topicColumn(String name) {
    options = options.withTopicColumn(name);
  }

  @Option(
      names = "--input-format",
      paramLabel = "FORM",
      order = 45,
      description = "csv, semeval, json or text. Default: told from the file.")
  void format(InputFormat format) {
    options = options.withFormat(format);
  }

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      order = 46,
      description = "The files' encoding. Default: UTF-8.")
  void encoding(Charset encoding) {
    options = options.withEncoding(encoding);
  }

  @Option(
      names = "--skip-invalid",
      order = 47,
      description = "Skip bad rows and count them, rather than stop.")
  void skipInvalid(boolean skip) {
    options = options.withSkipInvalid(skip);
  }

  /** Returns the options given, for {@code TweetFile.of}. */
  ReadOptions options() {
    return options;
  }

  /** Returns the named files, where {@code -} is standard input. */
  List<TweetFile> files(List<String> names, ReadOptions options, Terminal terminal) {
    if (Collections.frequency(names, STANDARD_INPUT) > 1) {
      throw new ParameterException(spec.commandLine(), "Standard input (-) can be read only once.");
    }
    return names.stream()
        .map(
            name ->
                name.equals(STANDARD_INPUT)
                    ? TweetFile.of("standard input", terminal.in(), options)
                    : TweetFile.of(Path.of(name), options))
        .toList();
  }
}
