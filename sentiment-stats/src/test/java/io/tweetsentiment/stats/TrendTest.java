package io.tweetsentiment.stats;

import static io.tweetsentiment.api.Scale.TWO_POINT;
import static io.tweetsentiment.api.Sentiment.POSITIVE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Prevalence;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrendTest {
  private static final Aggregator COUNTING =
      Aggregator.of(QuantificationMethod.CLASSIFY_AND_COUNT, TWO_POINT, null);
  private static final Prediction HAPPY = Prediction.of(TWO_POINT, 0, 1);
  private static final Prediction SAD = Prediction.of(TWO_POINT, 1, 0);

  @ParameterizedTest
  @CsvSource({
    "HOUR, 2024-03-31T23:40:00Z, Asia/Kolkata, 2024-04-01T05:00+05:30",
    "DAY, 2024-03-31T23:40:00Z, UTC, 2024-03-31",
    "DAY, 2024-03-31T23:40:00Z, Europe/Berlin, 2024-04-01",
    "WEEK, 2024-03-31T23:40:00Z, UTC, 2024-03-25",
    "WEEK, 2023-01-01T12:00:00Z, UTC, 2022-12-26",
    "MONTH, 2024-04-01T02:00:00Z, America/New_York, 2024-03",
    "DAY, 2018-11-04T12:00:00Z, America/Sao_Paulo, 2018-11-04"
  })
  void periodsFollowTheClocksOfTheZone(TimePeriod period, Instant time, ZoneId zone, String label) {
    assertThat(period.label(period.start(time, zone))).isEqualTo(label);
  }

  @Test
  void periodsComeInOrderAndARepeatedHourIsTwo() {
    Trend trend = new Trend(COUNTING, TimePeriod.HOUR, ZoneId.of("Europe/Berlin"));
    trend.add(Instant.parse("2024-10-27T01:30:00Z"), HAPPY);
    trend.add(Instant.parse("2024-10-27T00:30:00Z"), SAD);
    trend.add(Instant.parse("2024-10-27T01:59:59Z"), SAD);

    assertThat(trend.prevalences().entrySet())
        .extracting(e -> TimePeriod.HOUR.label(e.getKey()), e -> e.getValue().share(POSITIVE))
        .containsExactly(
            tuple("2024-10-27T02:00+02:00", 0.0), tuple("2024-10-27T02:00+01:00", 0.5));
  }

  @Test
  void aGroupOfOnlyEmptyTweetsHasNoDataAndItsCount() {
    GroupedShares<List<String>> groups = new GroupedShares<>(COUNTING);
    List<String> key = List.of("Zorb", "de");
    groups.add(key, Prediction.of(TWO_POINT, new double[] {1, 0}, Set.of(Prediction.Flag.EMPTY)));

    assertThat(groups.prevalences()).containsExactly(Map.entry(key, Prevalence.noData(TWO_POINT)));
    assertThat(groups.tallies().get(key).empty()).isOne();
  }
}
