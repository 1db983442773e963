package io.tweetsentiment.benchmarks.speed;

import static io.tweetsentiment.benchmarks.Markdown.figure;
import static io.tweetsentiment.benchmarks.speed.Target.atLeast;
import static io.tweetsentiment.benchmarks.speed.Target.below;

import io.tweetsentiment.benchmarks.Data;
import io.tweetsentiment.benchmarks.Markdown;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.util.Statistics;

/** The rows that JMH measures. */
final class LibraryRows {
  static final String RATE = "tweets/s";
  private static final String BASELINE = "baseline";
  private static final int CALLERS = 32;

  private final Data data;
  private final Jmh jmh;
  private final int tweets;

  LibraryRows(Data data) {
    this.data = data;
    jmh = new Jmh(data);
    tweets = data.usual().size();
  }

  void bulk() throws RunnerException {
    double finki = bulkRate(FinkiBenchmark.class);
    atLeast(5).print("`finki`, ids to probabilities", finki, BASELINE, baseline(), RATE);
  }

  void classifyAll() throws RunnerException {
    double usual = bulkRate(ClassifierBenchmark.class);
    atLeast(2.5).print("`classifyAll`, text to predictions", usual, BASELINE, baseline(), RATE);
    double emoji = jmh.rate(ClassifierBenchmark.class, "emoji", 1) * ClassifierBenchmark.EMOJI_CALL;
    Markdown.row("`classifyAll`, tweets of 2023", figure(emoji) + " " + RATE, "", "", "", "");
  }

  void large() throws RunnerException {
    double calls = jmh.rate(LargeBenchmark.class, "bulk", 1);
    int cores = Runtime.getRuntime().availableProcessors();
    double products =
        Math.max(
            jmh.rate(LargeBenchmark.class, "productByMkl", cores),
            jmh.rate(LargeBenchmark.class, "productByOneDnn", cores));
    double rate = calls * LargeBenchmark.tweets(data).size();
    Markdown.row("`classifyAll` with `en-large`", figure(rate) + " " + RATE, "", "", "", "");
    atLeast(0.6)
        .print(
            "&emsp;its arithmetic",
            calls * LargeBenchmark.operations(data) / 1e9,
            "matrix products",
            products * LargeBenchmark.PRODUCT_OPERATIONS / 1e9,
            "GFLOP/s");
  }

  void single() throws RunnerException {
    Statistics ours = jmh.latency(ClassifierBenchmark.class, "single");
    Statistics stock = jmh.latency(StockBenchmark.class, "single");
    below(1).print("One `classify`, median", millis(ours, 50), BASELINE, millis(stock, 50), "ms");
    Markdown.row(
        "One `classify`, 99th percentile",
        figure(millis(ours, 99)) + " ms",
        BASELINE + ": " + figure(millis(stock, 99)),
        figure(millis(ours, 99) / millis(stock, 99)),
        "",
        "");
  }

  void threads() throws RunnerException {
    double ours = jmh.rate(ClassifierBenchmark.class, "single", CALLERS);
    double stock = jmh.rate(StockBenchmark.class, "single", CALLERS);
    atLeast(4).print(CALLERS + " threads, one tweet a call", ours, BASELINE, stock, RATE);
  }

  void training() throws RunnerException {
    double ours = TrainingBenchmark.TWEETS / jmh.seconds(TrainingBenchmark.class, "finki");
    double stock = TrainingBenchmark.TWEETS / jmh.seconds(TrainingBenchmark.class, "stock");
    atLeast(3).print("Training `finki`", ours, BASELINE, stock, RATE);
  }

  void normalizer() throws RunnerException {
    double rate = jmh.rate(NormalizerBenchmark.class, "tweet", 1);
    atLeast(10).print("Normalizer, one thread", rate, BASELINE, baseline(), RATE);
    double longest = 1e3 / jmh.rate(NormalizerBenchmark.class, "longest", 1);
    double post = 1e3 / jmh.rate(NormalizerBenchmark.class, "post", 1);
    GrowthRows.LINEAR.print("Normalizer, 100,000 characters", longest, "a tenth", post, "ms");
  }

  double bulkRate(Class<?> benchmark) throws RunnerException {
    return jmh.rate(benchmark, "bulk", 1) * tweets;
  }

  private double baseline() throws RunnerException {
    return bulkRate(StockBenchmark.class);
  }

  private static double millis(Statistics seconds, double percentile) {
    return seconds.getPercentile(percentile) * 1e3;
  }
}
