package io.tweetsentiment.io;

import io.tweetsentiment.api.Tweet;
import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One record of a file. A cell is parsed only when it is asked for. Immutable. */
public final class Row {
  private final Header header;
  private final List<?> cells;
  private final long line;
  private final Tweet tweet;
  private final boolean aboutAnotherTopic;

  /** Takes cells that are strings or {@link Json} values, and the text if no cell has it whole. */
  Row(Header header, List<?> cells, long line, @Nullable String fullText) {
    this.header = header;
    this.cells = cells;
    this.line = line;
    this.aboutAnotherTopic = false;
    String text = fullText == null ? require(Role.TEXT) : fullText;
    String topic = header.chosen(Role.TOPIC) == null ? find(Role.TOPIC) : require(Role.TOPIC);
    try {
      this.tweet =
          new Tweet(
              text,
              topic == null ? null : Normalizer.normalize(topic.strip(), Normalizer.Form.NFC));
    } catch (IllegalArgumentException tooLong) {
      throw invalid(String.valueOf(tooLong.getMessage()));
    }
  }

  private Row(Row row, String topic) {
    this.header = row.header;
    this.cells = row.cells;
    this.line = row.line;
    this.tweet = Tweet.about(topic, row.tweet.text());
    this.aboutAnotherTopic = true;
  }

  /** Returns a row for a text that comes from no file. Its one column is {@code text}. */
  public static Row of(String text) {
    return new Row(
        new Header("text", List.of("text"), ReadOptions.defaults()), List.of(text), 0, null);
  }

  /** Returns the text, about the row's topic if it has one. */
  public Tweet tweet() {
    return tweet;
  }

  /** Returns this row with its tweet about a topic that does not come from the file. */
  public Row about(String topic) {
    return new Row(this, topic);
  }

  /** Returns the tweet's id as it is written, if the file has ids. */
  public Optional<String> id() {
    return Optional.ofNullable(find(Role.ID));
  }

  /** Returns whether the row has a column for the topic, even an empty one. */
  public boolean hasTopicColumn() {
    return header.has(Role.TOPIC) || header.chosen(Role.TOPIC) != null;
  }

  /** Returns the line on which the record starts, counting from 1; 0 if it is from no file. */
  public long line() {
    return line;
  }

  /** Returns the names of the row's cells, in the file's order. */
  public List<String> columns() {
    return header.names();
  }

  /**
   * Returns a cell by its column's name, in any letter case. In JSON, a dotted name such as {@code
   * user.lang} reaches into objects.
   *
   * @throws TweetFileException if there is no such column
   */
  public String value(String column) {
    String value = find(column);
    if (value == null) {
      throw invalid(header.lacks(column));
    }
    return value;
  }

  /** Returns roughly how many characters the row holds, by which to bound a queue of rows. */
  public int size() {
    int size = 0;
    for (Object cell : cells) {
      size += cell.toString().length() + 16;
    }
    return size;
  }

  boolean isAboutAnotherTopic() {
    return aboutAnotherTopic;
  }

  Header header() {
    return header;
  }

  Object cell(int index) {
    return cells.get(index);
  }

  String require(Role role) {
    String value = find(role);
    if (value == null) {
      throw invalid(header.lacks(role));
    }
    return value;
  }

  @Nullable String find(String column) {
    int index = header.indexOf(column);
    if (index >= 0) {
      return cells.get(index).toString();
    }
    int dot = column.indexOf('.');
    int outer = dot < 0 ? -1 : header.indexOf(column.substring(0, dot));
    return outer >= 0 && cells.get(outer) instanceof Json json
        ? json.at(column.substring(dot).replace('.', '/'))
        : null;
  }

  private @Nullable String find(Role role) {
    int index = header.indexOf(role);
    if (index < 0) {
      String chosen = header.chosen(role);
      return chosen == null ? null : find(chosen);
    }
    if (role == Role.TEXT && cells.get(index) instanceof Json json && json.isStructure()) {
      throw invalid("the text is a JSON object or array. Name its field with --text-column a.b.");
    }
    return cells.get(index).toString();
  }

  InvalidRowException invalid(String problem) {
    return new InvalidRowException(header.file(), line, problem);
  }
}
