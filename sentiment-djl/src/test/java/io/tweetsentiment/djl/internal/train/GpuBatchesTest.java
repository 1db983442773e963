package io.tweetsentiment.djl.internal.train;

import static io.tweetsentiment.api.Scale.TWO_POINT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.tweetsentiment.api.Sentiment;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.djl.Schedule;
import java.util.Collections;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GpuBatchesTest {
  @ParameterizedTest
  @CsvSource({
    "ADAM, 19000, 10, 0.001",
    "ADAM, 20000, 20, 0.001414",
    "ADAM, 900000, 40, 0.002",
    "RMSPROP, 900000, 10, 0.001"
  })
  void batchesGrowWhileEnoughStepsRemain(
      Schedule.Optimizer optimizer, int examples, int batchSize, double rate) {
    Lesson lesson =
        new Lesson(Tweet.of("good"), Target.of(TWO_POINT, Sentiment.POSITIVE, Target.MAIN_HEADS));

    Schedule enlarged =
        GpuBatches.enlarge(
            new Schedule(optimizer, 0.001, 1, 10, 1, 0),
            Corpus.of(Collections.nCopies(examples, lesson)));

    assertThat(enlarged.batchSize()).isEqualTo(batchSize);
    assertThat(enlarged.rate()).isCloseTo(rate, within(1e-6));
  }
}
