package io.tweetsentiment.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(30)
class QuantifyCommandTest {
  private static final String TWEETS =
      """
      topic,text,created_at,lang
      Zorb,good,2024-03-02T10:00:00Z,en
      zorb,bad,2024-03-01T10:00:00Z,en
      Zorb,bad,2024-03-01T23:30:00Z,fr
      Zorb,good,2024-03-01T10:00:00Z,en
      Zorb,,2024-03-01T10:00:00Z,en
      """;

  @Test
  void topicsAreToldApartByTheirExactTextAndEmptyTweetsAreOnlyCounted() throws IOException {
    assertThat(Run.json(TWEETS, "quantify --method CC"))
        .extracting(group -> Run.fields(group, "topic", "count", "shares/positive", "empty"))
        .containsExactly("Zorb 3 0.6666667 1", "zorb 1 0.0 0");
  }

  @Test
  void tweetsWithoutTopicsAreOneGroupWithIntervals() throws IOException {
    List<JsonNode> groups = Run.json("good\nbad\n", "quantify");

    assertThat(groups).hasSize(1);
    assertThat(groups.get(0).get("topic").isNull()).isTrue();
    assertThat(groups.get(0).at("/shares/positive").asDouble())
        .isBetween(
            groups.get(0).at("/intervals/positive/0").asDouble(),
            groups.get(0).at("/intervals/positive/1").asDouble());
  }

  @Test
  void periodsFollowTheZoneAndComeInOrder() throws IOException {
    assertThat(Run.json(TWEETS, "quantify --by topic,day --zone Europe/Paris"))
        .extracting(group -> Run.fields(group, "topic", "day", "count"))
        .containsExactly("Zorb 2024-03-01 1", "Zorb 2024-03-02 2", "zorb 2024-03-01 1");
  }

  @Test
  void anyColumnCanBeAKey() {
    assertThat(Run.of(TWEETS, "quantify", "--by", "lang", "--format", "csv").out().lines())
        .satisfiesExactly(
            header ->
                assertThat(header).startsWith("lang,count,negative,negative_lower,negative_upper,"),
            english -> assertThat(english).startsWith("en,3,"),
            french -> assertThat(french).startsWith("fr,1,"));
  }

  @Test
  void aTopicOrAnInputWithNoTweetsHasNoData() throws IOException {
    assertThat(
            Run.of(
                    "Zorb good\n",
                    "quantify",
                    "--topic",
                    "Quillo",
                    "--topic",
                    "Zorb",
                    "--format",
                    "table")
                .out())
        .containsPattern("Quillo +0 +no data.*\nZorb +1 ");
    assertThat(Run.json("", "quantify"))
        .extracting(group -> Run.fields(group, "topic", "count", "shares"))
        .containsExactly("null 0 null");
  }

  @Test
  void aMissingColumnIsAFailureEvenWhenBadRowsAreSkipped() {
    Run run = Run.of(TWEETS, "quantify", "--by", "city", "--skip-invalid");

    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.err()).contains("no column 'city'");
  }
}
