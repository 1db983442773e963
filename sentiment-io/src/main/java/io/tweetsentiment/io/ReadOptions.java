package io.tweetsentiment.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tweetsentiment.api.Scale;
import java.nio.charset.Charset;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Settles what a file leaves open. Immutable. Error messages name these by their command-line
 * flags: {@code --text-column} is {@link #withTextColumn}.
 */
public final class ReadOptions {
  private final Map<Role, String> columns = new EnumMap<>(Role.class);
  private InputFormat format = InputFormat.AUTO;
  private Charset encoding = UTF_8;
  private ZoneId zone = ZoneOffset.UTC;
  private boolean skipInvalid;
  private List<String> labels = List.of();
  private @Nullable Scale scale;
  private @Nullable DateOrder dateOrder;

  private ReadOptions() {}

  /** Returns the defaults: UTF-8, columns found by their names, UTC, and a stop at a bad row. */
  public static ReadOptions defaults() {
    return new ReadOptions();
  }

  /**
   * Names the column of texts. In JSON, a dotted name reaches into objects. A number, counting from
   * 1, reads a table that has no header.
   */
  public ReadOptions withTextColumn(String name) {
    return with(copy -> copy.columns.put(Role.TEXT, name));
  }

  /** Names the column of topics; the empty name reads none. */
  public ReadOptions withTopicColumn(String name) {
    return with(copy -> copy.columns.put(Role.TOPIC, name));
  }

  /** Names the column of true labels. */
  public ReadOptions withLabelColumn(String name) {
    return with(copy -> copy.columns.put(Role.LABEL, name));
  }

  /** Names the column of dates or times. */
  public ReadOptions withTimeColumn(String name) {
    return with(copy -> copy.columns.put(Role.TIME, name));
  }

  /** States the file's form. */
  public ReadOptions withFormat(InputFormat format) {
    return with(copy -> copy.format = format);
  }

  /** States the file's encoding. */
  public ReadOptions withEncoding(Charset encoding) {
    return with(copy -> copy.encoding = encoding);
  }

  /** States the time zone of times that are written without one. */
  public ReadOptions withZone(ZoneId zone) {
    return with(copy -> copy.zone = zone);
  }

  /** States whether the day or the month comes first, where the file's dates do not show it. */
  public ReadOptions withDateOrder(DateOrder order) {
    return with(copy -> copy.dateOrder = order);
  }

  /** Skips bad rows, counting them in a {@link LeftOut}, rather than stopping at the first. */
  public ReadOptions withSkipInvalid(boolean skip) {
    return with(copy -> copy.skipInvalid = skip);
  }

  /**
   * States the file's own labels, from most negative to most positive, such as 0, 2 and 4.
   *
   * @throws IllegalArgumentException unless there are 2, 3 or 5 different ones
   */
  public ReadOptions withLabels(List<String> labels) {
    List<String> keys = labels.stream().map(Labels::key).distinct().toList();
    if (keys.size() < labels.size() || !Set.of(2, 3, 5).contains(keys.size())) {
      throw new IllegalArgumentException(
          "Expected 2, 3 or 5 different labels, from most negative to most positive, but got "
              + labels
              + ".");
    }
    return with(copy -> copy.labels = keys);
  }

  /** Chooses the scale for numeric labels that fit several, as 0 and 1 do. Others ignore it. */
  public ReadOptions withScale(Scale scale) {
    return with(copy -> copy.scale = scale);
  }

  private ReadOptions with(Consumer<ReadOptions> change) {
    ReadOptions copy = new ReadOptions();
    copy.columns.putAll(columns);
    copy.format = format;
    copy.encoding = encoding;
    copy.zone = zone;
    copy.skipInvalid = skipInvalid;
    copy.labels = labels;
    copy.scale = scale;
    copy.dateOrder = dateOrder;
    change.accept(copy);
    return copy;
  }

  @Nullable String column(Role role) {
    return columns.get(role);
  }

  InputFormat format() {
    return format;
  }

  Charset encoding() {
    return encoding;
  }

  ZoneId zone() {
    return zone;
  }

  boolean skipInvalid() {
    return skipInvalid;
  }

  List<String> labels() {
    return labels;
  }

  @Nullable Scale scale() {
    return scale;
  }

  @Nullable DateOrder dateOrder() {
    return dateOrder;
  }
}
