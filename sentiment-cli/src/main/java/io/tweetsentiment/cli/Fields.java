package io.tweetsentiment.cli;

import io.tweetsentiment.io.OutputFormat;
import io.tweetsentiment.io.RecordWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** Builds a record whose fields keep their order. */
final class Fields {
  private final Map<String, @Nullable Object> map = new LinkedHashMap<>();

  static Fields of(String name, @Nullable Object value) {
    return new Fields().and(name, value);
  }

  Fields and(String name, @Nullable Object value) {
    map.put(name, value instanceof OptionalDouble number ? boxed(number) : value);
    return this;
  }

  Fields and(String prefix, Fields others) {
    others.map.forEach((name, value) -> map.put(prefix + name, value));
    return this;
  }

  Map<String, @Nullable Object> map() {
    return map;
  }

  /** Writes records that have the same fields, of which there is at least one. */
  static void write(List<Fields> records, OutputFormat format, OutputStream out)
      throws IOException {
    RecordWriter writer = RecordWriter.of(format, out, List.copyOf(records.get(0).map.keySet()));
    for (Fields record : records) {
      writer.write(record.map);
    }
    writer.flush();
  }

  private static @Nullable Double boxed(OptionalDouble number) {
    return number.isPresent() ? Double.valueOf(number.getAsDouble()) : null;
  }
}
