package io.tweetsentiment.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/**
 * Where a table's rows start and how they are separated.
 *
 * @param linesBefore the lines above the first row: any title, and the header
 * @param separator what separates cells, or {@link #NONE} in a table of one column
 * @param padded whether spaces follow the separators
 */
record TableLayout(Header header, int linesBefore, char separator, boolean padded) {
  static final char NONE = '\uFFFF';
  private static final List<Character> SEPARATORS = List.of('\t', ',', ';', '|');
  private static final Pattern NUMBER = Pattern.compile("\\d+");

  /** Finds the header among the first lines. Returns null for what reads as plain text. */
  static @Nullable TableLayout find(
      Lines lines, String head, boolean isTable, ReadOptions options) {
    List<String> top = head.lines().limit(50).toList();
    String textColumn = options.column(Role.TEXT);
    boolean sure = isTable || textColumn != null;
    TableLayout first = null;
    TableLayout best = null;
    long widestAbove = 0;
    for (int i = 0; i < top.size(); i++) {
      TableLayout line = asHeader(lines.file(), top.get(i), i, options);
      if (line.filled() == 0) {
        continue;
      }
      // A row of data can hold the word "tweet" too, but it is no wider than the lines above it.
      boolean standsOut = line.filled() > widestAbove || widestAbove == 1;
      boolean plausible =
          line.roles() > 1
              || (sure ? standsOut : first == null && line.fits(top.subList(i, top.size())));
      if (line.header.has(Role.TEXT) && plausible && (best == null || line.beats(best))) {
        best = line;
      }
      first = first == null ? line : first;
      widestAbove = Math.max(widestAbove, line.filled());
    }
    if (best != null) {
      best.header.names().forEach(lines::decoded);
      return best;
    }
    if (first == null || !(sure || first.namesOtherColumns())) {
      return null;
    }
    if (textColumn != null && NUMBER.matcher(textColumn).matches()) {
      return first.numbered(options);
    }
    first.header.names().forEach(lines::decoded);
    throw new TweetFileException(
        lines.file(),
        first.header.lacks(Role.TEXT)
            + " Without a header, give the column's number, or --input-format text for a tweet a line.");
  }

  CSVFormat format() {
    return format(separator, padded);
  }

  private static CSVFormat format(char separator, boolean padded) {
    return CSVFormat.RFC4180
        .builder()
        .setDelimiter(separator)
        .setIgnoreSurroundingSpaces(padded)
        .get();
  }

  private static TableLayout asHeader(String file, String line, int index, ReadOptions options) {
    TableLayout best = split(file, line, index, NONE, options);
    for (char separator : SEPARATORS) {
      if (line.indexOf(separator) >= 0) {
        TableLayout other = split(file, line, index, separator, options);
        if (other.width() > 1 && (best.width() <= 1 || other.beats(best))) {
          best = other;
        }
      }
    }
    return best;
  }

  private static TableLayout split(
      String file, String line, int index, char separator, ReadOptions options) {
    List<String> names = cells(line, separator).stream().map(String::strip).toList();
    boolean padded = line.contains(separator + " ");
    return new TableLayout(new Header(file, names, options), index + 1, separator, padded);
  }

  private static List<String> cells(String line, char separator) {
    CSVFormat lenient =
        format(separator, true).builder().setLenientEof(true).setTrailingData(true).get();
    try (CSVParser parser = CSVParser.parse(line, lenient)) {
      return parser.stream().findFirst().map(CSVRecord::toList).orElse(List.of());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private boolean beats(TableLayout other) {
    return roles() > other.roles()
        || (roles() == other.roles()
            && width() > other.width()
            && (linesBefore == other.linesBefore || other.filled() == 1)
            && other.mayBeTitle(this));
  }

  /** A lone "Tweets" above a wider header is a title; "text" above a tweet with commas is not. */
  private boolean mayBeTitle(TableLayout below) {
    return linesBefore == below.linesBefore || !below.padded;
  }

  /** Tells a header from a tweet such as "call, text, or write" by the line after it. */
  private boolean fits(List<String> fromHeader) {
    return !padded
        || fromHeader.stream()
            .skip(1)
            .limit(1)
            .anyMatch(row -> cells(row, separator).size() == width());
  }

  private boolean namesOtherColumns() {
    return width() > 1 && roles() > (padded ? 1 : 0);
  }

  private TableLayout numbered(ReadOptions options) {
    List<String> numbers = IntStream.rangeClosed(1, width()).mapToObj(Integer::toString).toList();
    return new TableLayout(new Header(header.file(), numbers, options), 0, separator, false);
  }

  private int roles() {
    return header.rolesFound();
  }

  private int width() {
    return header.names().size();
  }

  private long filled() {
    return header.names().stream().filter(name -> !name.isEmpty()).count();
  }
}
