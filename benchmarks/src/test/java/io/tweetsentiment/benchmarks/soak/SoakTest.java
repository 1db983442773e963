package io.tweetsentiment.benchmarks.soak;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SoakTest {
  /** The optimising compiler's own memory would still be growing at the end of a short run. */
  private static final List<String> QUICK_COMPILER = List.of("-XX:TieredStopAtLevel=1");

  @ParameterizedTest
  @EnabledOnOs(OS.LINUX)
  @CsvSource({
    "PREDICTIONS, 200000",
    "LARGE_PREDICTIONS, 15000",
    "SHORT_LIVED_THREADS, 200000",
    "LOADS, 30",
    "TRAINING, 4000"
  })
  void residentMemoryIsSteadyOverAShortRun(Scenario scenario, long length) throws Exception {
    Footprint.Result result = Soak.measure(scenario, length, QUICK_COMPILER);
    assertThat(result.growth()).as("%s", result).isLessThan(Soak.MOST_GROWTH);
  }

  @Test
  void growthIsMeasuredFromTheFirstTenthToTheEnd() {
    double[] megabytes = {100};
    Footprint footprint = new Footprint(1000, () -> ++megabytes[0]);
    LongStream.rangeClosed(1, 1000).forEach(footprint::reached);
    assertThat(footprint.result()).isEqualTo(new Footprint.Result(108, 198));
  }
}
