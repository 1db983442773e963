package io.tweetsentiment.cli;

import io.tweetsentiment.api.Decision;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.io.DateOrder;
import io.tweetsentiment.io.InputFormat;
import io.tweetsentiment.io.OutputFormat;
import io.tweetsentiment.stats.QuantificationMethod;
import java.nio.charset.Charset;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;

/** Turns the text of options into values, with messages that list what is allowed. */
final class Converters {
  private Converters() {}

  static void register(CommandLine line) {
    choices(line, OutputFormat.class);
    choices(line, InputFormat.class);
    choices(line, DateOrder.class);
    choices(line, Decision.class);
    choices(line, ComputeOptions.Device.class);
    add(line, QuantificationMethod.class, QuantificationMethod::named, null);
    add(line, Scale.class, text -> Scale.ofPoints(Integer.parseInt(text)), "2, 3 or 5");
    add(line, Charset.class, Charset::forName, "an encoding such as windows-1252 or UTF-16");
    add(line, ZoneId.class, ZoneId::of, "a time zone such as Europe/Paris or +02:00");
  }

  private static <E extends Enum<E>> void choices(CommandLine line, Class<E> type) {
    Map<String, E> named = new LinkedHashMap<>();
    for (E choice : type.getEnumConstants()) {
      named.put(choice.name().toLowerCase(Locale.ROOT).replace('_', '-'), choice);
    }
    add(
        line,
        type,
        text -> Enum.valueOf(type, text.toUpperCase(Locale.ROOT).replace('-', '_')),
        "one of " + String.join(", ", named.keySet()));
  }

  private static <T> void add(
      CommandLine line, Class<T> type, Function<String, T> parser, @Nullable String expected) {
    line.registerConverter(
        type,
        text -> {
          try {
            return parser.apply(text);
          } catch (IllegalArgumentException | DateTimeException e) {
            throw new TypeConversionException(
                expected == null
                    ? e.getMessage()
                    : "expected " + expected + ", not '" + text + "'.");
          }
        });
  }
}
