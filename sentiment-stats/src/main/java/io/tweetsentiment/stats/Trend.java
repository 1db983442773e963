package io.tweetsentiment.stats;

import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Prevalence;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Shares over time, from predictions that arrive in any order. Memory is that of {@link
 * GroupedShares} with a group per period. Not thread-safe.
 */
public final class Trend {
  private final GroupedShares<ZonedDateTime> periods;
  private final TimePeriod period;
  private final ZoneId zone;

  /** Creates a trend whose periods follow the clocks of a time zone. */
  public Trend(Aggregator aggregator, TimePeriod period, ZoneId zone) {
    this.periods = new GroupedShares<>(aggregator);
    this.period = period;
    this.zone = zone;
  }

  /** Adds the prediction for a tweet posted at some moment. */
  public void add(Instant time, Prediction prediction) {
    periods.add(period.start(time, zone), prediction);
  }

  /** Returns the shares so far by the start of each period that has tweets, earliest first. */
  public SortedMap<ZonedDateTime, Prevalence> prevalences() {
    return Collections.unmodifiableSortedMap(new TreeMap<>(periods.prevalences()));
  }
}
