package io.tweetsentiment.cli.report;

import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Prevalence;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.stats.Aggregator;
import io.tweetsentiment.stats.Highlights;
import io.tweetsentiment.stats.Tally;
import io.tweetsentiment.stats.TimePeriod;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The page of {@code quantify}, gathered as the tweets stream by. Not thread-safe. */
public final class SharesReport {
  /** Words and tweets take up to 400 kB a group, so later groups get only their shares. */
  static final int MOST_DETAILED = 150;

  static final int MOST_LISTED = 500;

  private record Group(Aggregator.Accumulator shares, @Nullable Highlights highlights) {}

  private final Aggregator aggregator;
  private final List<String> keys;
  private final ZoneId zone;
  private final Timeline timeline;
  private final Map<List<String>, Group> groups = new LinkedHashMap<>();
  private final LongSummaryStatistics seconds = new LongSummaryStatistics();
  private long undated;

  /**
   * Creates a report of no tweets.
   *
   * @param keys what the tweets are grouped by, such as {@code topic}
   * @param period that of the trend, or null for one that suits the tweets
   */
  public SharesReport(
      Aggregator aggregator, List<String> keys, @Nullable TimePeriod period, ZoneId zone) {
    this.aggregator = aggregator;
    this.keys = List.copyOf(keys);
    this.zone = zone;
    this.timeline = new Timeline(aggregator, period, zone);
  }

  /** Adds a tweet to the group with these values of the keys. */
  public void add(List<String> values, Tweet tweet, @Nullable Instant time, Prediction prediction) {
    Group group = group(values);
    group.shares.add(prediction);
    if (time == null) {
      undated++;
    } else {
      seconds.accept(time.getEpochSecond());
    }
    if (group.highlights != null) {
      group.highlights.add(tweet, prediction);
      if (time != null) {
        timeline.add(values, time, prediction);
      }
    }
  }

  /** Lists a group even if it has no tweets. */
  public void include(List<String> values) {
    group(values);
  }

  /** Writes the page, and leaves the stream open. */
  public void write(Source source, OutputStream out) throws IOException {
    Timeline.Trends trends = timeline.trends().orElse(null);
    Tally total = new Tally(aggregator.scale());
    groups.values().forEach(group -> total.merge(group.shares.tally()));
    SharesView view =
        new SharesView(
            source,
            aggregator,
            isUngrouped() ? "" : keys.size() == 1 ? Wording.name(keys.get(0)) : "group",
            largest(trends),
            groups.size(),
            total,
            dates(),
            trends == null ? "" : trends.period.toString(),
            seconds.getCount() == 0 ? 0 : undated);
    Page.write("shares", view, out);
  }

  private Group group(List<String> values) {
    return groups.computeIfAbsent(
        values,
        v ->
            new Group(aggregator.start(), groups.size() < MOST_DETAILED ? new Highlights() : null));
  }

  private List<GroupView> largest(Timeline.@Nullable Trends trends) {
    List<Map.Entry<List<String>, Group>> bySize = new ArrayList<>(groups.entrySet());
    bySize.sort(Comparator.comparingLong(group -> -group.getValue().shares.tally().count()));
    List<GroupView> views = new ArrayList<>();
    for (var entry : bySize.subList(0, Math.min(MOST_LISTED, bySize.size()))) {
      Group group = entry.getValue();
      Prevalence shares = group.shares.prevalence();
      String trend =
          trends == null ? "" : Page.json(TrendChart.of(trends, entry.getKey(), shares.scale()));
      String name = name(entry.getKey());
      views.add(
          new GroupView(views.size(), name, shares, group.shares.tally(), group.highlights, trend));
    }
    return views;
  }

  private boolean isUngrouped() {
    return groups.size() <= 1
        && groups.keySet().stream().flatMap(List::stream).allMatch(String::isEmpty);
  }

  private String name(List<String> values) {
    return isUngrouped()
        ? "All tweets"
        : values.stream().map(Wording::name).collect(Collectors.joining(" · "));
  }

  private String dates() {
    if (seconds.getCount() == 0) {
      return "";
    }
    DateTimeFormatter day = DateTimeFormatter.ofPattern("d MMM uuuu", Locale.US).withZone(zone);
    String first = day.format(Instant.ofEpochSecond(seconds.getMin()));
    String last = day.format(Instant.ofEpochSecond(seconds.getMax()));
    String clock = zone.getId().equals("Z") ? "UTC" : zone.getId();
    return (first.equals(last) ? first : first + " to " + last) + " (" + clock + ")";
  }
}
