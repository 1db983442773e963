package io.tweetsentiment.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TimesTest {
  private static final ReadOptions PARIS =
      ReadOptions.defaults().withZone(ZoneId.of("Europe/Paris"));

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2024-03-15T17:30:00.000Z",
        "2024-03-15 18:30",
        "2024-03-15 23:00:00+05:30",
        "2024-03-15T12:30:00-0500",
        "2024-03-15 17:30:00 UTC",
        "2024-03-15 17:30:00+00",
        "Fri Mar 15 17:30:00 +0000 2024",
        "Fri, 15 Mar 2024 17:30:00 GMT",
        "15/03/2024 18:30",
        "3/15/24 6:30 PM",
        "15.03.2024 18:30:00",
        "2024/03/15 18:30",
        "15 March 2024 18:30",
        "Mar 15, 2024, 6:30 PM",
        "1710523800",
        "1710523800000",
        "45366.7708333"
      })
  void oneMomentIsReadInAnySpelling(String time) throws IOException {
    assertThat(times(PARIS, time)).containsExactly("2024-03-15T17:30:00Z");
  }

  @Test
  void aLaterRowSettlesWhetherTheDayComesFirst() throws IOException {
    assertThat(times(ReadOptions.defaults(), "01/02/2024", "13/02/2024"))
        .containsExactly("2024-02-01T00:00:00Z", "2024-02-13T00:00:00Z");
  }

  @Test
  void datesThatReadBothWaysNeedAnOption() throws IOException {
    assertThatThrownBy(() -> times(PARIS, "01/02/2024"))
        .hasMessageContainingAll("line 2", "'01/02/2024'", "--date-order");
    assertThat(times(ReadOptions.defaults().withDateOrder(DateOrder.MONTH_FIRST), "01/02/2024"))
        .containsExactly("2024-01-02T00:00:00Z");
  }

  @ParameterizedTest
  @ValueSource(strings = {"2024-02-30", "soon", "", "2024-03-15 25:00"})
  void whatIsNoDateIsRefused(String time) {
    assertThatThrownBy(() -> times(PARIS, time))
        .hasMessageContaining("line 2: '" + time + "' is not a date");
  }

  @Test
  void aDateAndATimeInTwoColumnsAreOneMoment() {
    try (RowReader reader =
        Samples.file("a.csv", "Date,Time,text\n2024-03-15,17:30,a\n").open(new LeftOut())) {
      assertThat(reader.map(reader::time)).containsExactly(Instant.parse("2024-03-15T17:30:00Z"));
    }
  }

  private List<String> times(ReadOptions options, String... times) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("a.tsv"), "text\tcreated_at\nt\t" + String.join("\nt\t", times));
    try (RowReader reader = TweetFile.of(file, options).open(new LeftOut())) {
      return reader.map(row -> reader.time(row).toString()).toList();
    }
  }
}
