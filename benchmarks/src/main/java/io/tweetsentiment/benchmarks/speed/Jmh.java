package io.tweetsentiment.benchmarks.speed;

import io.tweetsentiment.benchmarks.Data;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.Statistics;

/** Runs one JMH benchmark at a time in a JVM of its own. Of several settings the best counts. */
final class Jmh {
  private static final int WARM_UPS = 8;
  private static final int ITERATIONS = 5;

  private final Data data;
  private final Map<String, Double> rates = new HashMap<>();

  Jmh(Data data) {
    this.data = data;
  }

  /** Returns the calls per second of all threads together. Asking again repeats the figure. */
  double rate(Class<?> type, String method, int threads) throws RunnerException {
    String key = type.getName() + method + threads;
    Double rate = rates.get(key);
    if (rate == null) {
      ChainedOptionsBuilder options = options(type, method).mode(Mode.Throughput).threads(threads);
      rate = best(options, Comparator.reverseOrder()).getPercentile(50);
      rates.put(key, rate);
    }
    return rate;
  }

  /** Returns the seconds that calls take, when one is made at a time. */
  Statistics latency(Class<?> type, String method) throws RunnerException {
    return best(options(type, method).mode(Mode.SampleTime), Comparator.naturalOrder());
  }

  /** Returns the seconds that a long call takes, after one call to warm up. */
  double seconds(Class<?> type, String method) throws RunnerException {
    ChainedOptionsBuilder options =
        options(type, method).mode(Mode.SingleShotTime).warmupIterations(1);
    return best(options, Comparator.naturalOrder()).getPercentile(50);
  }

  private ChainedOptionsBuilder options(Class<?> type, String method) {
    return new OptionsBuilder()
        .include(Pattern.quote(type.getName() + "." + method) + "$")
        .jvmArgsAppend(
            "-D" + Data.PROPERTY + "=" + data.folder(), "-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch")
        .forks(1)
        .warmupIterations(WARM_UPS)
        .warmupTime(TimeValue.seconds(1))
        .measurementIterations(ITERATIONS)
        .measurementTime(TimeValue.seconds(1))
        .timeUnit(TimeUnit.SECONDS)
        .shouldFailOnError(true)
        .verbosity(VerboseMode.SILENT);
  }

  private static Statistics best(ChainedOptionsBuilder options, Comparator<Double> bestFirst)
      throws RunnerException {
    return new Runner(options.build())
        .run().stream()
            .map(result -> result.getPrimaryResult().getStatistics())
            .min(Comparator.comparing(times -> times.getPercentile(50), bestFirst))
            .orElseThrow();
  }
}
