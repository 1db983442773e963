package io.tweetsentiment.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import java.util.Map;

/**
 * Writes records of named values: texts, numbers and nulls, and in JSON Lines also lists and maps.
 * Texts stay text in a spreadsheet and on a terminal. Not thread-safe.
 */
public interface RecordWriter extends Flushable {
  /**
   * Returns a buffered writer, which the caller flushes. It never closes the stream.
   *
   * @param columns the header; JSON Lines has none, and writes all of a record's values in order
   */
  static RecordWriter of(OutputFormat format, OutputStream out, List<String> columns)
      throws IOException {
    Writer writer = new BufferedWriter(new OutputStreamWriter(out, UTF_8), 1 << 16);
    return switch (format) {
      case TABLE -> new TableWriter(writer, columns);
      case CSV -> new CsvWriter(writer, ',', columns);
      case TSV -> new CsvWriter(writer, '\t', columns);
      case JSONL -> new JsonLinesWriter(writer);
    };
  }

  /** Writes a record. A column that it lacks is left empty. */
  void write(Map<String, ?> record) throws IOException;
}
