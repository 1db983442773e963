package io.tweetsentiment.stats;

import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Locale;

/** A stretch of the calendar by which to group tweets. */
public enum TimePeriod {
  HOUR,
  DAY,
  /** From Monday, as in ISO 8601. */
  WEEK,
  MONTH;

  /**
   * Returns the start of the period that holds a moment, by the clocks of a time zone. An hour that
   * the clocks repeat in autumn is two periods.
   */
  public ZonedDateTime start(Instant time, ZoneId zone) {
    ZonedDateTime local = time.atZone(zone);
    LocalDate day = local.toLocalDate();
    return switch (this) {
      case HOUR -> local.truncatedTo(ChronoUnit.HOURS);
      case DAY -> day.atStartOfDay(zone);
      case WEEK -> day.with(DayOfWeek.MONDAY).atStartOfDay(zone);
      case MONTH -> day.withDayOfMonth(1).atStartOfDay(zone);
    };
  }

  /**
   * Returns the name of the period with this {@link #start}: {@code 2024-03-04T09:00+01:00} for an
   * hour, {@code 2024-03-04} for a day or the week from it, and {@code 2024-03} for a month.
   */
  public String label(ZonedDateTime start) {
    return switch (this) {
      case HOUR -> start.toOffsetDateTime().toString();
      case DAY, WEEK -> start.toLocalDate().toString();
      case MONTH -> YearMonth.from(start).toString();
    };
  }

  /** Returns the name used on the command line, such as {@code week}. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
