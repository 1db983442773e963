package io.tweetsentiment.io;

import java.io.IOException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads the rows of one file format. */
interface RowParser {
  /**
   * Returns the next row, or null at the end.
   *
   * @throws InvalidRowException for a bad row, after which the next call goes on
   */
  @Nullable Row next() throws IOException;

  /** Returns the header that all rows share, or null if each has its own. */
  @Nullable Header header();

  /** Returns the parser for the file's form. */
  static RowParser of(Lines lines, ReadOptions options) throws IOException {
    String head = lines.head();
    InputFormat format = options.format();
    String name = lines.file().toLowerCase(Locale.ROOT);
    if (format == InputFormat.TEXT || head.isBlank()) {
      return new TextParser(lines, options);
    }
    boolean auto = format == InputFormat.AUTO;
    if (format == InputFormat.JSON
        || (auto && (name.matches(".*\\.(nd)?js(onl?)?(\\.gz)?") || JsonRowParser.opens(head)))) {
      return new JsonRowParser(lines, head, options);
    }
    if (format == InputFormat.SEMEVAL
        || (auto && options.column(Role.TEXT) == null && SemEvalParser.opens(head))) {
      return new SemEvalParser(lines, head, options);
    }
    boolean isTable = !auto || name.matches(".*\\.(csv|tsv|tab)(\\.gz)?");
    TableLayout layout = TableLayout.find(lines, head, isTable, options);
    return layout == null ? new TextParser(lines, options) : new TableParser(lines, layout);
  }
}
