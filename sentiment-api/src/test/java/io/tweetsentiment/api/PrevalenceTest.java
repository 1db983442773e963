package io.tweetsentiment.api;

import static io.tweetsentiment.api.Scale.TWO_POINT;
import static io.tweetsentiment.api.Sentiment.NEGATIVE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PrevalenceTest {
  @Test
  void sharesReadAsASentence() {
    List<Interval> intervals = List.of(new Interval(0, 0.4, 0.9), new Interval(0.6, 1, 0.9));

    assertThat(new Prevalence(TWO_POINT, 8, List.of(0.25, 0.75), intervals, Optional.empty()))
        .hasToString("8 tweets: negative 25.0% (0.0% to 40.0%), positive 75.0% (60.0% to 100.0%)");
  }

  @Test
  void noDataIsNeverANumber() {
    assertThatThrownBy(() -> Prevalence.noData(TWO_POINT).share(NEGATIVE))
        .hasMessageStartingWith("No data");
  }

  @Test
  void aMissingIntervalSaysHowToGetOne() {
    assertThatThrownBy(() -> shares(1, 0.25, 0.75).interval(NEGATIVE))
        .hasMessageContaining("Calibrations.calibrate");
  }

  @ParameterizedTest
  @CsvSource({"1, NaN, 1", "1, 0.5, 0.6", "1, -0.5, 1.5", "0, 0.5, 0.5", "-1, 0.5, 0.5"})
  void whatIsNoDistributionOfSomeTweetsIsRefused(long count, double first, double second) {
    assertThatIllegalArgumentException().isThrownBy(() -> shares(count, first, second));
  }

  @ParameterizedTest
  @CsvSource({"0.6, 0.5, 0.9", "-0.1, 0.5, 0.9", "0, NaN, 0.9", "0, 1, 90"})
  void anIntervalOutOfOrderOrRangeIsRefused(double lower, double upper, double confidence) {
    assertThatIllegalArgumentException().isThrownBy(() -> new Interval(lower, upper, confidence));
  }

  private static Prevalence shares(long count, double first, double second) {
    return new Prevalence(TWO_POINT, count, List.of(first, second), List.of(), Optional.empty());
  }
}
