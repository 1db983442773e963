package io.tweetsentiment.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class EvaluateCommandTest {
  private static final String GOLD =
      "topic,label,text\na,positive,good\na,positive,bad\nb,negative,bad\nb,neutral,hm\nb,irrelevant,hm\n";

  @Test
  void labelsAndSharesAreScoredAndEveryMethodIsCompared() throws IOException {
    JsonNode scores = Run.json(GOLD, "evaluate -").get(0);

    assertThat(
            Run.fields(
                scores,
                "count",
                "scale",
                "macro_recall",
                "accuracy",
                "micro_mae",
                "topics",
                "confusion/positive/negative"))
        .isEqualTo("4 3 0.8333333 0.75 0.5 2 1");
    assertThat(Run.fields(scores, "methods/1/method", "methods/1/ae"))
        .isEqualTo("classify-and-count 0.1666667");
    assertThat(scores.at("/methods/0/shifted_coverage").isNumber()).isTrue();
  }

  @Test
  void rowsThatTheScaleHasNoPlaceForAreCounted() {
    Run run = Run.of(GOLD, "evaluate", "-", "--scale", "2", "--method", "CC");

    assertThat(run.out())
        .startsWith("3 tweets on 2 points")
        .containsPattern("macro-recall +0.750")
        .doesNotContain("shifted");
    assertThat(run.err()).startsWith("Left out 2 rows: 1 labelled irrelevant, 1 neutral");
  }

  @Test
  void theScaleFollowsTheLabels() throws IOException {
    assertThat(
            Run.json("label,text\npositive,good\nnegative,bad\n", "evaluate - --method CC")
                .get(0)
                .get("scale")
                .asInt())
        .isEqualTo(2);
  }
}
