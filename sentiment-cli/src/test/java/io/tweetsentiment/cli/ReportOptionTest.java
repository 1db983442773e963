package io.tweetsentiment.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportOptionTest {
  private static final String TWEETS =
      """
      date,topic,label,text
      2024-03-01,Zorb,positive,good battery &amp; case
      2024-03-02,Zorb,positive,such a good battery
      2024-03-03,Zorb,negative,bad screen
      2024-03-03,Zorb,neutral,
      soon,Zorb,negative,good grief
      2024-03-03,Quillo,negative,bad sync
      """;

  @TempDir Path folder;

  @Test
  void thePageHasSharesWordsTweetsAndCounts() throws IOException {
    assertThat(text(TWEETS, "quantify", "--method", "CC"))
        .contains("Zorb 4 tweets Negative 25% Neutral 0% Positive 75%")
        .contains("1 Mar 2024 to 3 Mar 2024 (UTC)", "Trend by day")
        .contains("battery 2", "good battery &amp; case", "bad sync")
        .contains("Counted in the shares 5", "Empty, and not counted 1", "not in the trend 1")
        .doesNotContain("interval");
  }

  @Test
  void aReportChangesNoResultEvenWhereADateIsBad() {
    Run run = run(TWEETS, "quantify", "--skip-invalid");

    assertThat(run.out()).isEqualTo(Run.of(TWEETS, "quantify", "--skip-invalid").out());
    assertThat(run.err()).contains("in no trend", "is not a date");
  }

  @Test
  void datesThatReadTwoWaysGiveNoTrendAndNameTheFlag() throws IOException {
    String tweets = "date,text\n1/2/2024,good\n3/2/2024,bad\n";

    assertThat(run(tweets, "quantify").err()).contains("--date-order");
    assertThat(text(tweets, "quantify")).doesNotContain("Trend");
    assertThat(text(tweets, "quantify", "--date-order", "day-first")).contains("Trend by day");
  }

  @Test
  void thePeriodAndTheColumnsOfByAreThoseOfThePage() throws IOException {
    assertThat(text(TWEETS, "quantify", "--by", "month,label", "--skip-invalid"))
        .contains("Shares by label", "Trend by month", "Left out: invalid 1");
  }

  @Test
  void plainTextsAndNoTextsMakeAPage() throws IOException {
    assertThat(text("good\nbad\n", "quantify")).contains("All tweets 2 tweets", "90% interval");
    assertThat(text("good\n", "quantify", "--topic", "Zorb")).contains("Zorb 0 tweets No data");
  }

  @Test
  void aPageOfVeryManyGroupsSaysWhatItLeavesOut() throws IOException {
    String rows =
        IntStream.range(0, 600).mapToObj(i -> "t" + i + ",good\n").collect(Collectors.joining());

    assertThat(text("topic,text\n" + rows + "last,bad\nlast,bad\n", "quantify"))
        .contains("The 500 largest of 601 groups", "Only the first 150", "last 2 tweets")
        .contains("Counted in the shares 602");
  }

  @Test
  void onlyTopicsThatDifferAreSingledOut() throws IOException {
    assertThat(text("topic,text\n" + "a,bad\nb,good\n".repeat(30), "quantify"))
        .contains("Most favourable b", "Least favourable a");
    assertThat(text("topic,text\n" + "a,good\nb,good\n".repeat(30), "quantify"))
        .doesNotContain("Most favourable");
  }

  @Test
  void theEvaluationHasTrueClassesAsRows() throws IOException {
    assertThat(text(TWEETS, "evaluate", "-"))
        .contains("Negative 67% 2 0% 0 33% 1 Neutral 0% 0 100% 1 0% 0 Positive 0% 0 0% 0 100% 2")
        .contains("Precision 100% 100% 67%", "Accuracy 83.3%")
        .contains("Zorb 5 tweets True Negative 40% Neutral 20% Positive 40% Estimated");
  }

  @Test
  void thePageNamesFilesWithoutTheirFolders() throws IOException {
    Path input = Files.writeString(folder.resolve("tweets.csv"), TWEETS);

    assertThat(text("", "quantify", input.toString()))
        .contains("tweets.csv")
        .doesNotContain(folder.getFileName().toString());
  }

  @Test
  void aFailedRunLeavesTheOldPage() throws IOException {
    Files.writeString(page(), "old");

    assertThat(run(TWEETS, "quantify", "--by", "day").exit()).isOne();
    assertThat(page()).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("report.html");
  }

  @Test
  void aClosedPipeStillLeavesThePage() {
    OutputStream closed =
        new OutputStream() {
          @Override
          public void write(int b) {
            throw new Terminal.ClosedPipeException();
          }
        };
    PrintStream err = new PrintStream(new ByteArrayOutputStream());
    Terminal terminal =
        new Terminal(InputStream.nullInputStream(), closed, err, false, false, false);

    new Main(terminal, new WordListModels())
        .run("quantify", "--text", "good", "--report", page().toString());

    assertThat(page()).content().endsWith("</html>\n");
  }

  @Test
  void aPageNeverTakesThePlaceOfTweetsOrResults() throws IOException {
    Path tweets = Files.writeString(folder.resolve("a.csv"), TWEETS);

    assertThat(Run.of(TWEETS, "quantify", "--report", tweets.toString()).exit()).isEqualTo(2);
    assertThat(tweets).hasContent(TWEETS);
    assertThat(run(TWEETS, "quantify", "--output", page().toString()).exit()).isEqualTo(2);
  }

  private Path page() {
    return folder.resolve("report.html");
  }

  private Run run(String input, String... args) {
    Stream<String> report = Stream.of("--report", page().toString());
    return Run.of(input, Stream.concat(Stream.of(args), report).toArray(String[]::new));
  }

  /** Returns the page's body without its tags. */
  private String text(String input, String... args) throws IOException {
    Run run = run(input, args);
    assertThat(run.exit()).as(run.err()).isZero();
    String html = Files.readString(page());
    return html.substring(html.indexOf("<body>"), html.indexOf("<script>"))
        .replaceAll("<[^>]*>", " ")
        .replaceAll("\\s+", " ");
  }
}
