package io.tweetsentiment.io;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** The form of results. All are written in UTF-8. */
public enum OutputFormat {
  /** Aligned columns for people, with rounded numbers. */
  TABLE,
  /** Comma-separated, with a header. */
  CSV,
  /** Tab-separated, with a header, and quoted as CSV is. */
  TSV,
  /** One JSON object a line. The only form that keeps every character as it was. */
  JSONL;

  /** Returns the format that a file's extension asks for, if any, looking past {@code .gz}. */
  public static Optional<OutputFormat> of(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
    return switch (name.substring(name.lastIndexOf('.') + 1)) {
      case "csv" -> Optional.of(CSV);
      case "tsv" -> Optional.of(TSV);
      case "jsonl", "ndjson", "json" -> Optional.of(JSONL);
      default -> Optional.empty();
    };
  }
}
