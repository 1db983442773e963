package io.tweetsentiment.cli;

import io.tweetsentiment.io.OutputFile;
import io.tweetsentiment.io.OutputFormat;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where results go, and in which form. */
final class OutputOptions {
  interface Job {
    void writeTo(OutputStream out) throws IOException;
  }

  @Option(
      names = "--format",
      paramLabel = "FORM",
      order = 30,
      description =
          "table, csv, tsv or jsonl. Default: by the extension of --output, or a table on a terminal.")
  @Nullable OutputFormat format;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      order = 31,
      description = "Write here, replacing the file only on success.")
  @Nullable Path file;

  /** Returns the format of results that programs read too: off a terminal, TSV by default. */
  OutputFormat format(Terminal terminal) {
    return formatOr(isOnScreen(terminal) ? OutputFormat.TABLE : OutputFormat.TSV);
  }

  OutputFormat formatOr(OutputFormat usual) {
    if (format != null) {
      return format;
    }
    return file == null ? usual : OutputFormat.of(file).orElse(usual);
  }

  boolean isOnScreen(Terminal terminal) {
    return destination() == null && terminal.outIsScreen();
  }

  /** Runs a job. A file that cannot be written is refused before the job starts. */
  void write(Terminal terminal, Job job) throws IOException {
    Path path = destination();
    if (path == null) {
      job.writeTo(terminal.out());
      return;
    }
    try (OutputFile output = OutputFile.create(path)) {
      job.writeTo(output.stream());
      output.commit();
    }
  }

  private @Nullable Path destination() {
    return file == null || Set.of("-", "/dev/stdout").contains(file.toString()) ? null : file;
  }
}
