package io.tweetsentiment.cli.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.stats.Aggregator;
import io.tweetsentiment.stats.QuantificationMethod;
import io.tweetsentiment.stats.TimePeriod;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimelineTest {
  private static final Instant MONDAY = Instant.parse("2024-01-01T00:00:00Z");
  private static final List<String> GROUP = List.of("Zorb");
  private static final Scale SCALE = Scale.THREE_POINT;
  private static final Prediction PREDICTION = Prediction.of(SCALE, 0.2, 0.3, 0.5);
  private static final Aggregator AVERAGE =
      Aggregator.of(QuantificationMethod.PROBABILITY_AVERAGE, SCALE, null);

  @ParameterizedTest(name = "{1} tweets every {0}, {2} times: {3}")
  @CsvSource({
    "PT1M,  1,   50,",
    "PT1M,  1,  600, HOUR",
    "PT1M,  1, 9000, DAY",
    "PT1H,  1,  100, DAY",
    "P1D,  50,   30, DAY",
    "P1D,   2,   42, WEEK",
    "P1D,  50,  365, WEEK",
    "P1D,  20, 1000, MONTH",
    "P1D,   1,   10, DAY"
  })
  void thePeriodSuitsTheTweets(Duration step, int each, int steps, TimePeriod expected) {
    Timeline timeline = new Timeline(AVERAGE, null, ZoneOffset.UTC);
    for (int i = 0; i < each * steps; i++) {
      timeline.add(GROUP, MONDAY.plus(step.multipliedBy(i / each)), PREDICTION);
    }

    assertThat(timeline.trends().map(trends -> trends.period).orElse(null)).isEqualTo(expected);
  }

  @Property(seed = "6", tries = 50)
  void everyTweetIsInTheChartWhicheverPeriodsWereDropped(
      @ForAll @Size(max = 300) List<@IntRange(max = 9000) Integer> hours) {
    Timeline timeline = new Timeline(AVERAGE, null, ZoneId.of("Europe/Paris"));
    timeline.add(GROUP, MONDAY.minus(Duration.ofDays(40)), PREDICTION);
    timeline.add(GROUP, MONDAY, PREDICTION);
    hours.forEach(hour -> timeline.add(GROUP, MONDAY.plusSeconds(3600L * hour), PREDICTION));

    TrendChart chart = TrendChart.of(timeline.trends().orElseThrow(), GROUP, SCALE);

    assertThat(chart.points()).hasSizeBetween(2, 120);
    assertThat(chart.points().stream().mapToLong(TrendChart.Point::count).sum())
        .isEqualTo(hours.size() + 2);
  }

  @Test
  void aChartShowsTheClockOfTheZone() {
    Timeline timeline = new Timeline(AVERAGE, TimePeriod.HOUR, ZoneId.of("Asia/Tokyo"));
    timeline.add(GROUP, MONDAY, PREDICTION);

    TrendChart.Point point =
        TrendChart.of(timeline.trends().orElseThrow(), GROUP, SCALE).points().get(0);

    assertThat(Instant.ofEpochMilli(point.time())).isEqualTo("2024-01-01T09:00:00Z");
    assertThat(point.shares()).containsExactly(List.of(0.2), List.of(0.5));
  }
}
