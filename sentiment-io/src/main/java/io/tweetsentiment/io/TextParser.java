package io.tweetsentiment.io;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One tweet a line. */
final class TextParser implements RowParser {
  private final Lines lines;
  private final Header header;

  TextParser(Lines lines, ReadOptions options) {
    this.lines = lines;
    this.header = new Header(lines.file(), List.of("text"), options);
  }

  @Override
  public @Nullable Row next() throws IOException {
    String line = lines.nextRecord();
    return line == null
        ? null
        : new Row(header, List.of(lines.decoded(line)), lines.recordStart(), line);
  }

  @Override
  public Header header() {
    return header;
  }
}
