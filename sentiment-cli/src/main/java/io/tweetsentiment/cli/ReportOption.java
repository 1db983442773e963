package io.tweetsentiment.cli;

import io.tweetsentiment.io.OutputFile;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Where the HTML page goes, if one is wanted. */
final class ReportOption {
  interface Job {
    void writeTo(OutputStream results, @Nullable OutputStream page) throws IOException;
  }

  @Spec(Spec.Target.MIXEE)
  CommandSpec spec;

  @Option(
      names = "--report",
      paramLabel = "FILE.html",
      order = 32,
      description = "Also write a page with charts, which works offline.")
  @Nullable Path file;

  /**
   * Runs a job that writes the page before its results. The page's file is checked before the job
   * starts, and replaced only on success, which a reader that closes the results' pipe is too.
   */
  void write(Terminal terminal, OutputOptions output, Job job) throws IOException {
    if (file == null) {
      output.write(terminal, results -> job.writeTo(results, null));
      return;
    }
    check(file, output.file);
    try (OutputFile page = OutputFile.create(file)) {
      try {
        output.write(terminal, results -> job.writeTo(results, page.stream()));
      } catch (Terminal.ClosedPipeException e) {
        page.commit();
        throw e;
      }
      page.commit();
    }
  }

  private void check(Path page, @Nullable Path results) {
    // In "--report a.csv b.csv" the name was forgotten, and a.csv must survive.
    if (!page.toString().toLowerCase(Locale.ROOT).matches("(?s).*\\.html?")) {
      throw new ParameterException(
          spec.commandLine(), "--report needs a name that ends in .html, not '" + page + "'.");
    }
    if (results != null
        && results.toAbsolutePath().normalize().equals(page.toAbsolutePath().normalize())) {
      throw new ParameterException(spec.commandLine(), "Give --report and --output two files.");
    }
  }
}
