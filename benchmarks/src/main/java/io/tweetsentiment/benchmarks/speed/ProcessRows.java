package io.tweetsentiment.benchmarks.speed;

import static io.tweetsentiment.benchmarks.Markdown.figure;
import static io.tweetsentiment.benchmarks.speed.LibraryRows.RATE;
import static io.tweetsentiment.benchmarks.speed.Target.atLeast;
import static io.tweetsentiment.benchmarks.speed.Target.below;
import static java.util.stream.Collectors.joining;

import ai.djl.Device;
import ai.djl.engine.Engine;
import ai.djl.ndarray.NDManager;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.benchmarks.Data;
import io.tweetsentiment.benchmarks.Markdown;
import io.tweetsentiment.benchmarks.Program;
import io.tweetsentiment.benchmarks.Program.Cost;
import io.tweetsentiment.benchmarks.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.openjdk.jmh.runner.RunnerException;

/** The rows that measure whole processes. */
record ProcessRows(Data data, Scratch scratch, LibraryRows library) {
  private static final int ROWS = 1_000_000;
  private static final int STARTS = 5;
  private static final int MOST_EXTRA_MEGABYTES = 300;
  private static final String TEXT = "Not bad at all";
  private static final String BARE = "bare engine";

  /** Starts DJL's engine and makes one tensor. */
  static final class BareEngine {
    private BareEngine() {}

    public static void main(String[] arguments) {
      try (NDManager manager = Engine.getEngine("PyTorch").newBaseManager(Device.cpu())) {
        System.out.println(manager.create(1f).getFloat());
      }
    }
  }

  /** Loads {@code en} and classifies one tweet. */
  static final class FirstAnswer {
    private FirstAnswer() {}

    public static void main(String[] arguments) {
      try (SentimentClassifier classifier = SentimentClassifier.load("en", Scale.THREE_POINT)) {
        System.out.println(classifier.classify(TEXT).label());
      }
    }
  }

  void command() throws IOException, InterruptedException, RunnerException {
    Jobs jobs = new Jobs(scratch);
    double rate = ROWS / jobs.run(ROWS, "classify", jobs.csv(data.usual(), ROWS, 0)).seconds();
    String what = "`sentiment classify`, a million rows";
    atLeast(0.8)
        .print(what, rate, "`classifyAll`", library.bulkRate(ClassifierBenchmark.class), RATE);
    atLeast(2).print(what, rate, "PyTorch's network", pytorchRate(), RATE);
  }

  void startUp() throws IOException, InterruptedException {
    Cost bare = typical(Program.java(BareEngine.class.getName()));
    Cost java = typical(Program.java(FirstAnswer.class.getName()));
    Cost command = typical(Program.sentiment().with("classify", "--text", TEXT));
    below(3).print("Start to first answer, Java", java.seconds(), BARE, bare.seconds(), "s");
    below(3).print("Start to first answer, command", command.seconds(), BARE, bare.seconds(), "s");
    withoutEngine("--help");
    withoutEngine("normalize", "--text", TEXT);
    double extra = java.megabytes() - bare.megabytes();
    Markdown.row(
        "Peak resident memory, to the first answer",
        figure(java.megabytes()) + " MB",
        BARE + ": " + figure(bare.megabytes()),
        "+" + figure(extra) + " MB",
        "below +" + MOST_EXTRA_MEGABYTES,
        Target.verdict(extra < MOST_EXTRA_MEGABYTES));
  }

  /** A process that loaded PyTorch would have to unpack it into the empty cache. */
  private void withoutEngine(String... arguments) throws IOException, InterruptedException {
    Path cache = scratch.file("cache" + arguments[0]);
    Cost cost =
        typical(Program.sentiment().with((Object[]) arguments).setting("DJL_CACHE_DIR", cache));
    Markdown.row(
        "`sentiment " + arguments[0] + "`",
        figure(cost.seconds()) + " s",
        "",
        "",
        "no PyTorch",
        Target.verdict(Files.notExists(cache)));
  }

  private Cost typical(Program program) throws IOException, InterruptedException {
    List<Cost> costs = new ArrayList<>();
    while (costs.size() < STARTS) {
      costs.add(program.run(scratch.file("output")));
    }
    costs.sort(Comparator.comparingDouble(Cost::seconds));
    return costs.get(STARTS / 2);
  }

  private double pytorchRate() throws IOException, InterruptedException {
    List<String> lines =
        Workload.of(data.usual()).ids().stream()
            .map(ids -> Arrays.stream(ids).mapToObj(Integer::toString).collect(joining(" ")))
            .toList();
    Path output = scratch.file("output");
    Program.python("stock_network.py").with(Files.write(scratch.file("ids"), lines)).run(output);
    return Double.parseDouble(Files.readString(output).strip());
  }
}
