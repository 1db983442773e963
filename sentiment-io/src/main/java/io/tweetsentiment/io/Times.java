package io.tweetsentiment.io;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the times of one file, as X, programs and spreadsheets write them. */
final class Times {
  private static final String CLOCK = "[[ ]['T'][, ]H:mm[:ss]";
  private static final Pattern EITHER_ORDER =
      Pattern.compile("(\\d\\d?)[/-](\\d\\d?)[/-](\\d{4}|\\d\\d)\\b(.*)");
  private static final Pattern NUMBER = Pattern.compile("\\d{5}([.,]\\d+)?|\\d{9,13}(\\.\\d+)?");
  private static final Pattern TWITTER =
      Pattern.compile("\\w{3} \\w{3} \\d\\d [\\d:]{8} \\+0000 \\d{4}");
  private static final LocalDateTime SPREADSHEET_EPOCH = LocalDateTime.of(1899, 12, 30, 0, 0);

  private final List<DateTimeFormatter> formats = formats();
  private final ZoneId zone;
  private final Supplier<Optional<DateOrder>> orderOfFile;
  private @Nullable DateOrder order;
  private int lastFormat;

  Times(ReadOptions options, Supplier<Optional<DateOrder>> orderOfFile) {
    this.zone = options.zone();
    this.order = options.dateOrder();
    this.orderOfFile = orderOfFile;
  }

  static boolean isTwitterTime(String text) {
    return TWITTER.matcher(text).matches();
  }

  /** Returns the order of day and month, if this row's date can be read only one way. */
  static Optional<DateOrder> orderShownBy(Row row) {
    Matcher date = EITHER_ORDER.matcher(textOf(row));
    if (date.matches() && Integer.parseInt(date.group(1)) > 12) {
      return Optional.of(DateOrder.DAY_FIRST);
    }
    return date.matches() && Integer.parseInt(date.group(2)) > 12
        ? Optional.of(DateOrder.MONTH_FIRST)
        : Optional.empty();
  }

  Instant read(Row row) {
    String text = textOf(row);
    if (NUMBER.matcher(text).matches()) {
      return fromNumber(Double.parseDouble(text.replace(',', '.')));
    }
    Matcher date = EITHER_ORDER.matcher(text);
    String plain = date.matches() ? yearFirst(date, row) : text;
    for (int i = 0; i < formats.size(); i++) {
      int format = (lastFormat + i) % formats.size();
      Instant time = parse(plain, formats.get(format));
      if (time != null) {
        lastFormat = format;
        return time;
      }
    }
    throw row.invalid(
        TweetFileException.quote(text)
            + " is not a date. Write it as 2024-03-31 or 2024-03-31T18:30:00Z.");
  }

  private static String textOf(Row row) {
    String time = row.require(Role.TIME).strip().replace('\u202F', ' ');
    String clock = time.contains(":") ? null : row.find("time");
    return clock != null && clock.contains(":") ? time + " " + clock.strip() : time;
  }

  private Instant fromNumber(double number) {
    if (number < 1e5) {
      return SPREADSHEET_EPOCH.plusSeconds(Math.round(number * 86_400)).atZone(zone).toInstant();
    }
    return Instant.ofEpochMilli(Math.round(number < 1e11 ? number * 1000 : number));
  }

  private String yearFirst(Matcher date, Row row) {
    boolean symmetric = Integer.parseInt(date.group(1)) == Integer.parseInt(date.group(2));
    if (order == null && !symmetric) {
      order =
          orderShownBy(row)
              .or(orderOfFile)
              .orElseThrow(
                  () ->
                      new TweetFileException(
                          TweetFileException.place(row.header().file(), row.line()),
                          TweetFileException.quote(date.group())
                              + " could have the day or the month first. Give --date-order day-first or month-first."));
    }
    int month = order == DateOrder.MONTH_FIRST ? 1 : 2;
    String year = date.group(3).length() == 2 ? "20" + date.group(3) : date.group(3);
    return year + "-" + date.group(month) + "-" + date.group(3 - month) + date.group(4);
  }

  private @Nullable Instant parse(String text, DateTimeFormatter format) {
    try {
      TemporalAccessor parsed = format.parse(text);
      LocalTime clock = parsed.query(TemporalQueries.localTime());
      ZoneId written = parsed.query(TemporalQueries.zone());
      return LocalDate.from(parsed)
          .atTime(clock == null ? LocalTime.MIDNIGHT : clock)
          .atZone(written == null ? zone : written)
          .toInstant();
    } catch (DateTimeException otherFormat) {
      return null;
    }
  }

  private static List<DateTimeFormatter> formats() {
    List<DateTimeFormatter> formats = new ArrayList<>();
    for (String date :
        List.of(
            "uuuu-M-d",
            "uuuu/M/d",
            "d.M.uuuu",
            "[EEE, ]d MMM uuuu",
            "d MMMM uuuu",
            "d-MMM-uuuu",
            "d-MMM-uu",
            "MMM d[,] uuuu",
            "MMMM d[,] uuuu")) {
      formats.add(
          finish(
              start(date + CLOCK)
                  .appendFraction(ChronoField.NANO_OF_SECOND, 0, 9, true)
                  .appendPattern("[ ][XXX][XX][X][VV]")));
      formats.add(finish(start(date + "[,] h:mm[:ss][ ]a")));
    }
    formats.add(1, finish(start("EEE MMM d HH:mm:ss XX uuuu")));
    formats.add(finish(start("uuuuMMdd")));
    return formats;
  }

  private static DateTimeFormatterBuilder start(String pattern) {
    return new DateTimeFormatterBuilder().parseCaseInsensitive().appendPattern(pattern);
  }

  private static DateTimeFormatter finish(DateTimeFormatterBuilder format) {
    return format.toFormatter(Locale.US).withResolverStyle(ResolverStyle.STRICT);
  }
}
