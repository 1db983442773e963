package io.tweetsentiment.io;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/**
 * CSV and its kin. Tab-separated files come with spreadsheets' quoting or with none, so there a row
 * whose quotes make no sense is taken as it is written.
 */
final class TableParser implements RowParser {
  private final Lines lines;
  private final TableLayout layout;
  private final int width;
  private final int named;
  private final boolean quotesOptional;

  /** The lines of the current record that the CSV parser has been given. */
  private final List<String> given = new ArrayList<>();

  private Iterator<CSVRecord> records;

  TableParser(Lines lines, TableLayout layout) throws IOException {
    this.lines = lines;
    this.layout = layout;
    List<String> names = layout.header().names();
    this.width = names.size();
    this.named = filledLength(names);
    this.quotesOptional = layout.separator() == '\t' || width == 1;
    for (int i = 0; i < layout.linesBefore(); i++) {
      lines.next();
    }
    this.records = newParser();
  }

  @Override
  public @Nullable Row next() throws IOException {
    for (String line = lines.nextRecord(); line != null; line = lines.nextRecord()) {
      List<String> cells = cells(line);
      cells.forEach(lines::decoded);
      int filled = filledLength(cells);
      if (filled > width || (filled > 0 && cells.size() < named)) {
        throw lines.invalid(
            "the row has %s %s and the header has %s. Quote a text that holds a separator or a line break."
                .formatted(cells.size(), cells.size() == 1 ? "cell" : "cells", width));
      }
      if (filled > 0) {
        List<String> fitted =
            cells.size() == width
                ? cells
                : Stream.concat(cells.stream(), Stream.generate(() -> "")).limit(width).toList();
        return new Row(layout.header(), fitted, lines.recordStart(), null);
      }
    }
    return null;
  }

  @Override
  public Header header() {
    return layout.header();
  }

  private List<String> cells(String line) throws IOException {
    if ((line.indexOf('"') < 0 && !layout.padded()) || hasStrayQuote(line)) {
      return asWritten(line);
    }
    lines.unread(line);
    given.clear();
    try {
      return Arrays.asList(records.next().values());
    } catch (TweetFileException e) {
      throw e;
    } catch (UncheckedIOException e) {
      if (!(e.getCause() instanceof CSVException)) {
        throw e.getCause(); // the reader adds the file's name
      }
      for (int i = given.size() - 1; i > 0; i--) {
        lines.unread(given.get(i));
      }
      records = newParser();
      if (quotesOptional) {
        return asWritten(line);
      }
      throw lines.invalid(
          "a quoted cell is not closed where it should be. Inside one, write a quote as two.");
    }
  }

  /** Returns whether a quote is left open although this line and the next are each a whole row. */
  private boolean hasStrayQuote(String line) throws IOException {
    if (layout.separator() != '\t'
        || line.chars().filter(c -> c == '"').count() % 2 == 0
        || asWritten(line).size() < named
        || !(line.startsWith("\"") || line.contains("\t\""))) {
      return false;
    }
    String following = lines.next();
    if (following != null) {
      lines.unread(following);
    }
    return following == null || asWritten(following).size() >= named;
  }

  private List<String> asWritten(String line) {
    List<String> cells = new ArrayList<>(width);
    int start = 0;
    for (int end; (end = line.indexOf(layout.separator(), start)) >= 0; start = end + 1) {
      cells.add(line.substring(start, end));
    }
    cells.add(line.substring(start));
    return cells;
  }

  private static int filledLength(List<String> cells) {
    int length = cells.size();
    while (length > 0 && cells.get(length - 1).isBlank()) {
      length--;
    }
    return length;
  }

  private Iterator<CSVRecord> newParser() throws IOException {
    return CSVParser.parse(new LineFeed(), layout.format()).iterator();
  }

  /** Gives the parser one line at a time, so that it never reads into the next record. */
  private final class LineFeed extends Reader {
    private String line = "";
    private int position;

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
      if (position == line.length()) {
        String next = lines.next();
        if (next == null) {
          return -1;
        }
        given.add(next);
        line = next + "\n";
        position = 0;
      }
      int count = Math.min(length, line.length() - position);
      line.getChars(position, position + count, buffer, offset);
      position += count;
      return count;
    }

    @Override
    public void close() {}
  }
}
