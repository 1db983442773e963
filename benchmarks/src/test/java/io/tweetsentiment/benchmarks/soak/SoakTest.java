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

  /**
   * Looser than the full runs' limit, as the allocator's pools for each thread are still filling. A
   * leak of a model, or of each batch's tensors, would more than double the memory.
   */
  private static final double MOST_GROWTH_UNSETTLED = 0.3;

  @ParameterizedTest
  @EnabledOnOs(OS.LINUX)
  @CsvSource({"PREDICTIONS, 50000", "SHORT_LIVED_THREADS, 50000", "LOADS, 10", "TRAINING, 4000"})
  void residentMemoryIsSteadyOverAShortRun(Scenario scenario, long length) throws Exception {
    Footprint.Result result = Soak.measure(scenario, length, QUICK_COMPILER);
    assertThat(result.growth()).as("%s", result).isLessThan(MOST_GROWTH_UNSETTLED);
  }

  @Test
  void growthIsMeasuredFromTheFirstTenthToTheEnd() {
    double[] megabytes = {100};
    Footprint footprint = new Footprint(1000, () -> ++megabytes[0]);
    LongStream.rangeClosed(1, 1000).forEach(footprint::reached);
    assertThat(footprint.result()).isEqualTo(new Footprint.Result(108, 198));
  }
}
