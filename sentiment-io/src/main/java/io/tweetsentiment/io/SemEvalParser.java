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

  static boolean opens(String head) {
    return ID.matcher(head.stripLeading()).lookingAt()
        && 2 * Math.max(votes(head, OVERALL), votes(head, BY_TOPIC)) >= sample(head).count()
        && sample(head).limit(1).allMatch(cells -> cells.length >= OVERALL.size());
  }

  private static long votes(String head, List<String> columns) {
    int label = columns.indexOf("label");
    return sample(head)
        .filter(cells -> cells.length >= columns.size() && ID.matcher(cells[0]).matches())
        .filter(cells -> Labels.isKnown(cells[label]))
        .count();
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
    cells[width - 1] = unescape(unquote(textOf(cells[width - 1])));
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
