package io.tweetsentiment.cli.report;

import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Prevalence;
import io.tweetsentiment.stats.Aggregator;
import io.tweetsentiment.stats.GroupedShares;
import io.tweetsentiment.stats.TimePeriod;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Each group's shares over time. The period that suits the tweets is known only after the last, so
 * all are tallied side by side, and one is dropped when it has too many points to draw.
 */
final class Timeline {
  private static final int MOST_POINTS = 120;
  private static final int ENOUGH_TWEETS_PER_POINT = 10;

  private final Aggregator aggregator;
  private final ZoneId zone;
  private final boolean asked;

  /** Finest first. */
  private final List<Trends> candidates = new ArrayList<>();

  private long tweets;

  /** The trends by one period. */
  final class Trends {
    final TimePeriod period;
    final NavigableSet<ZonedDateTime> starts = new TreeSet<>();
    private final Map<List<String>, GroupedShares<ZonedDateTime>> groups = new HashMap<>();

    private Trends(TimePeriod period) {
      this.period = period;
    }

    SortedMap<ZonedDateTime, Prevalence> of(List<String> group) {
      GroupedShares<ZonedDateTime> shares = groups.get(group);
      return new TreeMap<>(shares == null ? Map.of() : shares.prevalences());
    }

    private void add(List<String> group, Instant time, Prediction prediction) {
      ZonedDateTime start = period.start(time, zone);
      starts.add(start);
      groups.computeIfAbsent(group, g -> new GroupedShares<>(aggregator)).add(start, prediction);
    }

    private long points() {
      return groups.values().stream().mapToLong(group -> group.tallies().size()).sum();
    }
  }

  /** Creates a timeline by a period, or with null by the one that suits the tweets. */
  Timeline(Aggregator aggregator, @Nullable TimePeriod period, ZoneId zone) {
    this.aggregator = aggregator;
    this.zone = zone;
    this.asked = period != null;
    for (TimePeriod each : period == null ? List.of(TimePeriod.values()) : List.of(period)) {
      candidates.add(new Trends(each));
    }
  }

  void add(List<String> group, Instant time, Prediction prediction) {
    tweets++;
    for (Trends trends : candidates) {
      trends.add(group, time, prediction);
    }
    if (candidates.size() > 1 && candidates.get(0).starts.size() > MOST_POINTS) {
      candidates.remove(0);
    }
  }

  /**
   * Returns the trends by the period asked for, or else the finest with enough tweets per point, or
   * else the coarsest. There are none unless the tweets fall in several periods.
   */
  Optional<Trends> trends() {
    if (asked) {
      return tweets == 0 ? Optional.empty() : Optional.of(candidates.get(0));
    }
    Trends chosen = null;
    for (Trends next : candidates) {
      // Dates without a time of day fall in as many hours as days, and are better called days.
      boolean better =
          chosen == null
              || chosen.starts.size() == next.starts.size()
              || (tweets < ENOUGH_TWEETS_PER_POINT * chosen.points() && next.starts.size() > 2);
      if (better && next.starts.size() > 1) {
        chosen = next;
      }
    }
    return Optional.ofNullable(chosen);
  }
}
