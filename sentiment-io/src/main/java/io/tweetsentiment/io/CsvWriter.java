package io.tweetsentiment.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/** CSV and TSV. A text that a spreadsheet would run as a formula gets an apostrophe before it. */
final class CsvWriter implements RecordWriter {
  private static final Pattern NUMBER = Pattern.compile("[+-]?\\d+([.,]\\d+)?([eE][+-]?\\d+)?");

  private final OutputStream out;
  private final CSVFormat format;
  private final List<String> columns;
  private final StringBuilder line = new StringBuilder();

  CsvWriter(OutputStream out, char separator, List<String> columns) throws IOException {
    this.out = out;
    this.format =
        CSVFormat.RFC4180.builder().setDelimiter(separator).setRecordSeparator('\n').get();
    this.columns = List.copyOf(columns);
    writeLine(column -> column);
  }

  @Override
  public void write(Map<String, ?> record) throws IOException {
    writeLine(record::get);
  }

  private void writeLine(Function<String, ?> values) throws IOException {
    line.setLength(0);
    for (int i = 0; i < columns.size(); i++) {
      format.print(cell(values.apply(columns.get(i))), line, i == 0);
    }
    out.write(line.append('\n').toString().getBytes(UTF_8));
  }

  @Override
  public void flush() throws IOException {
    out.flush();
  }

  private static String cell(@Nullable Object value) {
    if (value instanceof Double number) {
      return Cells.fixed(number, Cells.DECIMALS);
    }
    String text = value == null ? "" : Cells.visible(value.toString());
    String start = text.stripLeading();
    boolean formula = !start.isEmpty() && "=+-@".indexOf(start.charAt(0)) >= 0;
    return formula && !NUMBER.matcher(start).matches() ? "'" + text : text;
  }
}
