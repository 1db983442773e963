package io.tweetsentiment.io;

import java.io.BufferedOutputStream;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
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
    OutputStream buffered = new BufferedOutputStream(out, 1 << 16);
    return switch (format) {
      case TABLE -> new TableWriter(buffered, columns);
      case CSV -> new CsvWriter(buffered, ',', columns);
      case TSV -> new CsvWriter(buffered, '\t', columns);
      case JSONL -> new JsonLinesWriter(buffered);
    };
  }

  /** Writes a record. A column that it lacks is left empty. */
  void write(Map<String, ?> record) throws IOException;
}
