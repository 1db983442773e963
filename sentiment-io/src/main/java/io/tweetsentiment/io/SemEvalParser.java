package io.tweetsentiment.io;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The files of SemEval Task 4. A line is always one row, whatever its quotes, and what follows the
 * text (an empty cell, or in a few rows a date) is not part of it.
 */
final class SemEvalParser implements RowParser {
  private static final Pattern ID = Pattern.compile("\\d+");
  private static final Pattern ESCAPE = Pattern.compile("\\\\(?:u([0-9a-fA-F]{4})|\"+)");
  private static final List<String> OVERALL = List.of("id", "label", "text");
  private static final List<String> BY_TOPIC = List.of("id", "topic", "label", "text");

  private final Lines lines;
  private final Header header;

  SemEvalParser(Lines lines, String head, ReadOptions options) {
    this.lines = lines;
    boolean byTopic = votes(head, BY_TOPIC) > votes(head, OVERALL);
    this.header = new Header(lines.file(), byTopic ? BY_TOPIC : OVERALL, options);
  }

  /** Returns whether most of the first lines are rows, and the very first is no title or header. */
  static boolean opens(String head) {
    String[] first = sample(head).findFirst().orElseThrow();
    boolean isRow =
        fits(first, OVERALL)
            || fits(first, BY_TOPIC)
            || (first.length >= OVERALL.size()
                && ID.matcher(first[0]).matches()
                && !first[2].isBlank());
    return isRow
        && 2 * Math.max(votes(head, OVERALL), votes(head, BY_TOPIC)) >= sample(head).count();
  }

  private static long votes(String head, List<String> columns) {
    return sample(head).filter(cells -> fits(cells, columns)).count();
  }

  private static boolean fits(String[] cells, List<String> columns) {
    return cells.length >= columns.size()
        && Labels.isKnown(unquote(cells[columns.indexOf("label")]));
  }

  private static Stream<String[]> sample(String head) {
    return head.lines().filter(line -> !line.isBlank()).limit(50).map(line -> line.split("\t", -1));
  }

  @Override
  public @Nullable Row next() throws IOException {
    String line = lines.nextRecord();
    if (line == null) {
      return null;
    }
    int width = header.names().size();
    String[] cells = lines.decoded(line).split("\t", width);
    if (cells.length < width) {
      throw lines.invalid("expected " + String.join(", ", header.names()) + ", separated by tabs.");
    }
    for (int i = 0; i < width; i++) {
      cells[i] = i < width - 1 ? unquote(cells[i]) : unescape(unquote(textOf(cells[i])));
    }
    return new Row(header, Arrays.asList(cells), lines.recordStart(), null);
  }

  @Override
  public Header header() {
    return header;
  }

  private static String textOf(String rest) {
    int tab = rest.lastIndexOf('\t');
    if (tab >= 0 && Times.isTwitterTime(rest.substring(tab + 1).strip())) {
      return rest.substring(0, tab);
    }
    return tab < 0 ? rest : rest.stripTrailing();
  }

  private static String unquote(String text) {
    if (text.length() < 2 || !text.startsWith("\"") || !text.endsWith("\"")) {
      return text;
    }
    String inner = text.substring(1, text.length() - 1);
    return inner.replace("\"\"", "").contains("\"") ? text : inner.replace("\"\"", "\"");
  }

  /** The older files write some characters as JSON escapes, and doubled their quotes twice. */
  private static String unescape(String text) {
    return text.indexOf('\\') < 0
        ? text
        : ESCAPE
            .matcher(text)
            .replaceAll(
                escape -> {
                  String hex = escape.group(1);
                  char meant = hex == null ? '"' : (char) Integer.parseInt(hex, 16);
                  return Matcher.quoteReplacement(String.valueOf(meant));
                });
  }
}
