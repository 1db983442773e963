package io.tweetsentiment.io;

import io.tweetsentiment.api.Interval;
import io.tweetsentiment.api.Prevalence;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.Sentiment;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes a record for each group of tweets: its keys, its count, its shares and their intervals.
 */
public final class PrevalenceWriter implements Flushable {
  private static final List<String> JSON_FIELDS =
      List.of("count", "shares", "intervals", "fallback");

  private final OutputFormat format;
  private final List<String> keys;
  private final RecordWriter records;

  /**
   * Creates a writer.
   *
   * @param keys what the tweets are grouped by, such as {@code topic} and {@code day}
   * @param more the names of further values that each group will bring
   */
  public PrevalenceWriter(
      OutputFormat format, OutputStream out, Scale scale, List<String> keys, List<String> more)
      throws IOException {
    List<String> results = new ArrayList<>(List.of("count"));
    for (Sentiment sentiment : scale.classes()) {
      results.add(sentiment.toString());
      if (format != OutputFormat.TABLE) {
        results.addAll(List.of(sentiment + "_lower", sentiment + "_upper"));
      }
    }
    results.addAll(more);
    this.format = format;
    this.keys = KeptColumns.names(keys, concat(results, JSON_FIELDS));
    this.records = RecordWriter.of(format, out, concat(this.keys, results));
  }

  /**
   * Writes a group. One with no data has no shares.
   *
   * @param group its value for each key; the empty topic is written as none
   */
  public void write(List<String> group, Prevalence prevalence, Map<String, ?> more)
      throws IOException {
    Map<String, @Nullable Object> record = new LinkedHashMap<>();
    record.put("topic", null);
    for (int i = 0; i < keys.size(); i++) {
      if (!(keys.get(i).equals("topic") && group.get(i).isEmpty())) {
        record.put(keys.get(i), group.get(i));
      }
    }
    record.put("count", prevalence.count());
    switch (format) {
      case JSONL -> addNested(prevalence, record);
      case TABLE -> addReadable(prevalence, record);
      case CSV, TSV -> addFlat(prevalence, record);
    }
    record.putAll(more);
    records.write(record);
  }

  @Override
  public void flush() throws IOException {
    records.flush();
  }

  private static void addNested(Prevalence prevalence, Map<String, @Nullable Object> record) {
    Map<Sentiment, Double> shares = new EnumMap<>(Sentiment.class);
    Map<Sentiment, List<Double>> intervals = new EnumMap<>(Sentiment.class);
    for (Sentiment sentiment : classesOf(prevalence)) {
      shares.put(sentiment, prevalence.share(sentiment));
      if (prevalence.hasIntervals()) {
        Interval interval = prevalence.interval(sentiment);
        intervals.put(sentiment, List.of(interval.lower(), interval.upper()));
      }
    }
    record.put("shares", shares.isEmpty() ? null : shares);
    record.put("intervals", intervals.isEmpty() ? null : intervals);
    prevalence.fallback().ifPresent(fallback -> record.put("fallback", fallback));
  }

  private static void addFlat(Prevalence prevalence, Map<String, @Nullable Object> record) {
    for (Sentiment sentiment : classesOf(prevalence)) {
      record.put(sentiment.toString(), prevalence.share(sentiment));
      if (prevalence.hasIntervals()) {
        record.put(sentiment + "_lower", prevalence.interval(sentiment).lower());
        record.put(sentiment + "_upper", prevalence.interval(sentiment).upper());
      }
    }
  }

  private static void addReadable(Prevalence prevalence, Map<String, @Nullable Object> record) {
    if (!prevalence.hasData()) {
      record.put(prevalence.scale().classes().get(0).toString(), "no data");
    }
    for (Sentiment sentiment : classesOf(prevalence)) {
      String share = String.format(Locale.ROOT, "%.1f%%", 100 * prevalence.share(sentiment));
      if (prevalence.hasIntervals()) {
        Interval interval = prevalence.interval(sentiment);
        String range =
            Math.round(100 * interval.lower()) + "-" + Math.round(100 * interval.upper());
        share += String.format(Locale.ROOT, " %-8s", "(" + range + ")");
      }
      record.put(sentiment.toString(), share);
    }
  }

  private static List<Sentiment> classesOf(Prevalence prevalence) {
    return prevalence.hasData() ? prevalence.scale().classes() : List.of();
  }

  private static List<String> concat(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
