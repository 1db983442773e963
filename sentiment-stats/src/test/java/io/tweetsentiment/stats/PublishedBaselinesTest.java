package io.tweetsentiment.stats;

import static io.tweetsentiment.api.Scale.FIVE_POINT;
import static io.tweetsentiment.api.Scale.THREE_POINT;
import static io.tweetsentiment.api.Scale.TWO_POINT;
import static io.tweetsentiment.api.Sentiment.NEGATIVE;
import static io.tweetsentiment.api.Sentiment.NEUTRAL;
import static io.tweetsentiment.api.Sentiment.POSITIVE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.tweetsentiment.api.LabelledTweet;
import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.Sentiment;
import io.tweetsentiment.api.Tweet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The measures against the constant baselines of Rosenthal, Farra and Nakov (2017). */
class PublishedBaselinesTest {
  private static final double ROUNDING = 0.00051;

  @Test
  void subtaskA() throws IOException {
    Evaluation evaluation = always(POSITIVE, THREE_POINT, "A");

    assertThat(evaluation.macroRecall()).isCloseTo(0.333, within(ROUNDING));
    assertThat(evaluation.polarF1()).isCloseTo(0.162, within(ROUNDING));
    assertThat(evaluation.accuracy()).isCloseTo(0.193, within(ROUNDING));
  }

  @Test
  void subtaskB() throws IOException {
    Evaluation evaluation = always(POSITIVE, TWO_POINT, "BD");

    assertThat(evaluation.macroRecall()).isCloseTo(0.500, within(ROUNDING));
    assertThat(evaluation.polarF1()).isCloseTo(0.285, within(ROUNDING));
    assertThat(evaluation.accuracy()).isCloseTo(0.398, within(ROUNDING));
  }

  @Test
  void subtaskC() throws IOException {
    Evaluation evaluation = always(NEUTRAL, FIVE_POINT, "CE");

    assertThat(evaluation.macroAbsoluteError()).isCloseTo(1.200, within(ROUNDING));
    assertThat(evaluation.microAbsoluteError()).isCloseTo(0.525, within(ROUNDING));
  }

  @Test
  void subtaskD() throws IOException {
    ShareEvaluation shares =
        always(NEGATIVE, TWO_POINT, "BD").shares(QuantificationMethod.CLASSIFY_AND_COUNT);

    assertThat(shares.estimates()).hasSize(125);
    assertThat(shares.kld()).isCloseTo(1.518, within(ROUNDING));
    assertThat(shares.absoluteError()).isCloseTo(0.422, within(ROUNDING));
    assertThat(shares.relativeAbsoluteError()).isCloseTo(2.645, within(ROUNDING));
  }

  @Test
  void subtaskE() throws IOException {
    ShareEvaluation shares =
        always(POSITIVE, FIVE_POINT, "CE").shares(QuantificationMethod.CLASSIFY_AND_COUNT);

    assertThat(shares.emd()).isCloseTo(1.123, within(ROUNDING));
  }

  private static Evaluation always(Sentiment answer, Scale scale, String subtasks)
      throws IOException {
    Path file =
        Path.of(System.getProperty("sentiment.data", ""), "semeval")
            .resolve("twitter-2017test-" + subtasks + ".tsv");
    assumeTrue(Files.exists(file), "Skipped: set sentiment.data to a folder that has " + file);
    boolean topics = !subtasks.equals("A");
    List<LabelledTweet> gold =
        Files.readAllLines(file).stream()
            .map(line -> line.split("\t"))
            .map(
                row ->
                    new LabelledTweet(
                        new Tweet("", topics ? row[1] : null), label(row[topics ? 2 : 1])))
            .toList();
    Prediction constant =
        Prediction.of(scale, Vectors.of(scale.size(), c -> c == scale.indexOf(answer) ? 1 : 0));
    return Evaluation.of(gold, Collections.nCopies(gold.size(), constant));
  }

  private static Sentiment label(String text) {
    return Arrays.stream(Sentiment.values())
        .filter(s -> text.equals(s.toString()) || text.equals(String.valueOf(s.value())))
        .findFirst()
        .orElseThrow();
  }
}
