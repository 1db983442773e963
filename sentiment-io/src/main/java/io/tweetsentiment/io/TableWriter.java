package io.tweetsentiment.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Aligned columns. Rows wait for a flush, or until there are a thousand, so that widths can fit
 * them; a later, wider cell widens its column from there on. Columns of figures align right.
 */
final class TableWriter implements RecordWriter {
  private static final int WAITING_ROWS = 1000;
  private static final int WIDEST = 60;
  private static final Pattern FIGURE = Pattern.compile("[+-]?\\d{1,10}(\\.\\d+)?(%.*)?");

  private final OutputStream out;
  private final List<String> columns;
  private final int[] widths;
  private final boolean[] hasText;
  private final List<List<String>> waiting = new ArrayList<>();

  TableWriter(OutputStream out, List<String> columns) {
    this.out = out;
    this.columns = List.copyOf(columns);
    this.widths = new int[columns.size()];
    this.hasText = new boolean[columns.size()];
    add(columns.stream().map(Cells::printable).toList());
  }

  @Override
  public void write(Map<String, ?> record) throws IOException {
    List<String> cells = columns.stream().map(column -> cell(record.get(column))).toList();
    for (int i = 0; i < widths.length; i++) {
      hasText[i] =
          hasText[i] || !(cells.get(i).isEmpty() || FIGURE.matcher(cells.get(i)).matches());
    }
    add(cells);
    if (waiting.size() >= WAITING_ROWS) {
      flush();
    }
  }

  @Override
  public void flush() throws IOException {
    for (List<String> cells : waiting) {
      StringBuilder line = new StringBuilder();
      for (int i = 0; i < widths.length; i++) {
        String cell = cells.get(i);
        String padding = " ".repeat(Math.max(0, widths[i] - width(cell)));
        line.append(hasText[i] ? cell + padding : padding + cell).append("  ");
      }
      out.write((line.toString().stripTrailing() + "\n").getBytes(UTF_8));
    }
    waiting.clear();
    out.flush();
  }

  private void add(List<String> cells) {
    for (int i = 0; i < widths.length; i++) {
      widths[i] = Math.max(widths[i], Math.min(WIDEST, width(cells.get(i))));
    }
    waiting.add(cells);
  }

  private static String cell(@Nullable Object value) {
    if (value instanceof Double number) {
      return Cells.fixed(number, 3);
    }
    return value == null ? "" : Cells.printable(value.toString());
  }

  private static int width(String text) {
    return text.codePoints().map(TableWriter::width).sum();
  }

  /** Terminals give emoji and East Asian letters two columns, and marks none. */
  private static int width(int c) {
    int type = Character.getType(c);
    if (type == Character.NON_SPACING_MARK || type == Character.FORMAT) {
      return 0;
    }
    return (c >= 0x2E80 && c <= 0xD7A3) || (c >= 0x1F300 && c <= 0x3FFFF) ? 2 : 1;
  }
}
