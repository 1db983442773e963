package io.tweetsentiment.io;

import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.Sentiment;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Writes a record for each classified row, with the row's own columns kept. A column that has the
 * name of a result, such as {@code label}, becomes {@code input_label}. Not thread-safe.
 */
public final class PredictionWriter implements Flushable {
  private static final List<String> JSON_FIELDS =
      List.of("id", "topic", "label", "score", "probabilities", "flags");

  private final OutputFormat format;
  private final OutputStream out;
  private final Scale scale;
  private final List<String> probabilityColumns;
  private final List<List<String>> headers;
  private final List<String> results = new ArrayList<>();
  private final Set<String> columns = new LinkedHashSet<>();
  private @Nullable RecordWriter records;
  private @Nullable Header lastHeader;
  private List<String> keptNames = List.of();

  /**
   * Creates a writer.
   *
   * @param headers the {@link TweetFile#columns()} of each file to come, which CSV and TSV need
   *     before the first row. That row's own columns are added.
   */
  public PredictionWriter(
      OutputFormat format, OutputStream out, Scale scale, List<List<String>> headers) {
    this.format = format;
    this.out = out;
    this.scale = scale;
    this.headers = List.copyOf(headers);
    String prefix = format == OutputFormat.TABLE ? "" : "p_";
    this.probabilityColumns = scale.classes().stream().map(c -> prefix + c).toList();
  }

  /** Writes a row with its likeliest label. */
  public void write(Row row, Prediction prediction) throws IOException {
    write(row, prediction, prediction.label(), Map.of());
  }

  /**
   * Writes a row.
   *
   * @param more further results, under the same names for every row
   * @throws TweetFileException if the row has a column that the header of CSV or TSV lacks
   */
  public void write(Row row, Prediction prediction, Sentiment label, Map<String, ?> more)
      throws IOException {
    RecordWriter writer = records == null ? start(row, more.keySet()) : records;
    Map<String, @Nullable Object> record = new LinkedHashMap<>(32);
    record.put("id", row.id().orElse(null));
    record.put("topic", row.tweet().topic());
    record.put("label", label.toString());
    record.put("score", prediction.score());
    double[] probabilities = prediction.probabilities();
    if (format == OutputFormat.JSONL) {
      record.put("probabilities", byClass(probabilities));
      record.put("flags", prediction.flags());
    } else {
      for (int i = 0; i < probabilities.length; i++) {
        record.put(probabilityColumns.get(i), probabilities[i]);
      }
      record.put("flags", flags(prediction));
    }
    record.putAll(more);
    if (format == OutputFormat.TABLE) {
      record.put("score", Cells.signed(prediction.score()));
      record.put("text", row.tweet().text());
    } else {
      keep(row, record);
    }
    writer.write(record);
  }

  /** Writes out what is buffered, and the header if no row has brought it. */
  @Override
  public void flush() throws IOException {
    (records == null ? start(Row.of(""), Set.of()) : records).flush();
  }

  private RecordWriter start(Row first, Set<String> more) throws IOException {
    if (format == OutputFormat.JSONL) {
      results.addAll(JSON_FIELDS);
    } else {
      if (first.isAboutAnotherTopic() || (format == OutputFormat.TABLE && first.hasTopicColumn())) {
        results.add("topic");
      }
      results.addAll(List.of("label", "score"));
      results.addAll(probabilityColumns);
      results.add("flags");
    }
    results.addAll(more);
    if (format == OutputFormat.TABLE) {
      first.id().ifPresent(id -> columns.add("id"));
      results.add("text");
    } else {
      headers.forEach(header -> columns.addAll(KeptColumns.names(header, results)));
      if (columns.isEmpty() || first.line() > 0) {
        columns.addAll(KeptColumns.names(first.columns(), results));
      }
    }
    columns.addAll(results);
    records = RecordWriter.of(format, out, List.copyOf(columns));
    return records;
  }

  private void keep(Row row, Map<String, @Nullable Object> record) {
    boolean json = format == OutputFormat.JSONL;
    if (!row.header().equals(lastHeader)) {
      lastHeader = row.header();
      keptNames = KeptColumns.names(row.columns(), results);
      if (!json && !columns.containsAll(keptNames)) {
        throw new TweetFileException(
            TweetFileException.place(row.header().file(), row.line()),
            "this row has columns that the first lacked. Use --format jsonl, or read from a file.");
      }
    }
    if (!json) {
      record.remove("id");
      if (!row.isAboutAnotherTopic() && !results.contains("topic")) {
        record.remove("topic");
      }
    }
    for (int i = 0; i < keptNames.size(); i++) {
      if (!json || !addsNothing(row.columns().get(i), row.cell(i).toString(), record)) {
        record.put(keptNames.get(i), row.cell(i));
      }
    }
  }

  /** Returns whether a cell is nameless and empty, or is the record's id or topic already. */
  private static boolean addsNothing(String column, String cell, Map<String, ?> record) {
    if (column.equalsIgnoreCase("id") || column.equalsIgnoreCase("topic")) {
      return cell.strip().equals(Objects.toString(record.get(column.toLowerCase(Locale.ROOT)), ""));
    }
    return column.isEmpty() && cell.isEmpty();
  }

  private Map<Sentiment, Double> byClass(double[] values) {
    Map<Sentiment, Double> byClass = new EnumMap<>(Sentiment.class);
    for (int i = 0; i < values.length; i++) {
      byClass.put(scale.classes().get(i), values[i]);
    }
    return byClass;
  }

  private static String flags(Prediction prediction) {
    return prediction.flags().isEmpty()
        ? ""
        : prediction.flags().stream().map(Object::toString).collect(Collectors.joining(" "));
  }
}
