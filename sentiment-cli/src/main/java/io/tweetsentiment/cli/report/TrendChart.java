package io.tweetsentiment.cli.report;

import io.tweetsentiment.api.Interval;
import io.tweetsentiment.api.Prevalence;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.Sentiment;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;

/**
 * What {@code charts.js} draws of one group's trend. Times are the zone's clock times, written as
 * if in UTC, so that the reader's own zone moves nothing.
 *
 * @param first where the axis starts. Charts share one axis, unless that leaves half of one empty.
 * @param classes those that get a line: all but neutral
 */
record TrendChart(String period, long first, long last, List<String> classes, List<Point> points) {
  /** One period. For each class it has the share, then the ends of the interval if there is one. */
  record Point(long time, long count, List<List<Double>> shares) {}

  static TrendChart of(Timeline.Trends trends, List<String> group, Scale scale) {
    List<Sentiment> drawn = scale.classes().stream().filter(c -> c != Sentiment.NEUTRAL).toList();
    List<Point> points = new ArrayList<>();
    trends
        .of(group)
        .forEach(
            (start, shares) -> {
              if (shares.hasData()) {
                List<List<Double>> values = drawn.stream().map(c -> values(shares, c)).toList();
                points.add(new Point(clock(start), shares.count(), values));
              }
            });
    long first = clock(trends.starts.first());
    long last = clock(trends.starts.last());
    LongSummaryStatistics own = points.stream().mapToLong(Point::time).summaryStatistics();
    boolean zoomed = !points.isEmpty() && 2 * (own.getMax() - own.getMin()) < last - first;
    return new TrendChart(
        trends.period.toString(),
        zoomed ? own.getMin() : first,
        zoomed ? own.getMax() : last,
        drawn.stream().map(Sentiment::toString).toList(),
        points);
  }

  private static List<Double> values(Prevalence shares, Sentiment sentiment) {
    double share = rounded(shares.share(sentiment));
    if (!shares.hasIntervals()) {
      return List.of(share);
    }
    Interval interval = shares.interval(sentiment);
    return List.of(share, rounded(interval.lower()), rounded(interval.upper()));
  }

  private static double rounded(double share) {
    return Math.round(share * 1e4) / 1e4;
  }

  private static long clock(ZonedDateTime time) {
    return time.withZoneSameLocal(ZoneOffset.UTC).toInstant().toEpochMilli();
  }
}
