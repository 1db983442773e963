package io.tweetsentiment.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportInBrowserTest {
  private static final String HOSTILE_TOPIC =
      "\"'></script><img src=/topic onerror=alert(1)>{{title}}";
  private static final String HOSTILE_TWEET =
      "bad </blockquote><script>alert(1)</script><marquee onmouseover='x'><img src=/tweet><!--";

  @TempDir Path folder;

  @Test
  void theSharesOf125TopicsAreDrawnFitAPhoneAndStayText() throws Exception {
    Chromium.Seen seen = open("quantify", topics(125));

    assertThat(seen.charts()).isEqualTo(125);
    assertThat(seen.marks()).as("three days, two classes").containsOnly(6);
    assertThat(seen.names()).hasSize(125).contains(HOSTILE_TOPIC);
    assertThat(seen.quotes()).contains(HOSTILE_TWEET);
  }

  @Test
  void theEvaluationIsDrawnFitsAPhoneAndStaysText() throws Exception {
    Chromium.Seen seen = open("evaluate", topics(4));

    assertThat(seen.marks()).as("one bin, then a dot per topic").containsExactly(1, 4, 4, 4);
    assertThat(seen.names()).hasSize(4).contains(HOSTILE_TOPIC);
  }

  private Chromium.Seen open(String command, List<String> topics) throws Exception {
    StringBuilder csv = new StringBuilder("date,topic,label,text\n");
    for (String topic : topics) {
      for (int i = 0; i < 18; i++) {
        String text = i % 2 == 0 ? "negative," + HOSTILE_TWEET : "positive,good " + "W".repeat(400);
        csv.append(
            "2024-03-0%s,\"%s\",%s\n".formatted(1 + i % 3, topic.replace("\"", "\"\""), text));
      }
    }
    Path page = folder.resolve("report.html");
    Run run = Run.of(csv.toString(), command, "-", "--scale", "3", "--report", page.toString());
    assertThat(run.exit()).as(run.err()).isZero();

    Chromium.Seen seen = Chromium.open(page, folder);

    assertThat(seen.broken()).as("broken charts").isZero();
    assertThat(seen.sideways()).as("sideways scroll").isZero();
    assertThat(seen.outside()).as("elements past the edge").isZero();
    assertThat(seen.scripts()).as("scripts").isOne();
    assertThat(seen.injected()).as("injected elements").isZero();
    return seen;
  }

  private static List<String> topics(int count) {
    return IntStream.range(0, count)
        .mapToObj(i -> i == 0 ? HOSTILE_TOPIC : i == 1 ? "W".repeat(200) : "topic " + i)
        .toList();
  }
}
