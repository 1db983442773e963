package io.tweetsentiment.cli;

import io.tweetsentiment.io.Row;
import io.tweetsentiment.io.RowReader;
import io.tweetsentiment.stats.TimePeriod;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The keys of {@code --by}: the topic, a period of time, or any column. */
final class Grouping implements Tweets.Grouper {
  static final String TOPIC = "topic";

  private final List<String> names = new ArrayList<>();
  private final Map<String, TimePeriod> periods = new HashMap<>();
  private final ZoneId zone;

  Grouping(List<String> given, ZoneId zone) {
    this.zone = zone;
    for (TimePeriod period : TimePeriod.values()) {
      periods.put(period.toString(), period);
    }
    for (String name : given) {
      String lower = name.strip().toLowerCase(Locale.ROOT);
      String key = lower.equals(TOPIC) || periods.containsKey(lower) ? lower : name.strip();
      if (!names.contains(key)) {
        names.add(key);
      }
    }
  }

  List<String> names() {
    return names;
  }

  /** Returns the finest period among the keys, if there is one. */
  @Nullable TimePeriod period() {
    return names.stream()
        .filter(periods::containsKey)
        .map(periods::get)
        .sorted()
        .findFirst()
        .orElse(null);
  }

  /** Returns the {@link #names()}, or a group's keys, less the periods. */
  List<String> timeless(List<?> keys) {
    List<String> kept = new ArrayList<>(keys.size());
    for (int i = 0; i < keys.size(); i++) {
      if (!periods.containsKey(names.get(i))) {
        kept.add(keys.get(i).toString());
      }
    }
    return kept;
  }

  @Override
  public List<Object> keys(Row row, @Nullable RowReader reader) {
    List<Object> keys = new ArrayList<>(names.size());
    for (String name : names) {
      TimePeriod period = periods.get(name);
      if (period == null) {
        keys.add(
            name.equals(TOPIC)
                ? Objects.requireNonNullElse(row.tweet().topic(), "")
                : row.value(name));
      } else if (reader == null) {
        throw new IllegalArgumentException(
            "--by " + name + " needs a file with times, not --text.");
      } else {
        keys.add(period.start(reader.time(row), zone));
      }
    }
    return keys;
  }

  /** Returns a group's keys as they are written. */
  List<String> labels(List<Object> group) {
    List<String> labels = new ArrayList<>();
    for (int i = 0; i < group.size(); i++) {
      TimePeriod period = periods.get(names.get(i));
      labels.add(
          period != null && group.get(i) instanceof ZonedDateTime start
              ? period.label(start)
              : group.get(i).toString());
    }
    return labels;
  }

  /** Sorts groups by each key in turn: periods by time, and the rest as they first appeared. */
  List<List<Object>> sorted(Collection<List<Object>> groups, List<String> topics) {
    Comparator<List<Object>> order = Comparator.comparingInt(List::size);
    for (int i = 0; i < names.size(); i++) {
      int key = i;
      Map<Object, Long> ranks = new HashMap<>();
      Stream<?> first = names.get(i).equals(TOPIC) ? topics.stream() : Stream.empty();
      Stream.concat(first, groups.stream().map(group -> group.get(key)))
          .forEach(
              value ->
                  ranks.putIfAbsent(
                      value,
                      value instanceof ZonedDateTime start
                          ? start.toEpochSecond()
                          : (long) ranks.size()));
      order = order.thenComparingLong(group -> ranks.getOrDefault(group.get(key), 0L));
    }
    return groups.stream().sorted(order).toList();
  }
}
