package io.tweetsentiment.benchmarks.soak;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tweetsentiment.benchmarks.Markdown;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * {@code benchmarks/run soak [FRACTION [SCENARIO...]]}: runs each {@link Scenario}, or that
 * fraction of its length, and fails if resident memory grows by more than a tenth. Linux only.
 */
public final class Soak {
  static final double MOST_GROWTH = 0.1;

  /** A heap that is resident from the start: all growth is native, and a leak in it overflows. */
  private static final List<String> FIXED_HEAP =
      List.of("-Xms256m", "-Xmx256m", "-XX:+AlwaysPreTouch");

  private Soak() {}

  /** Prints a row per scenario. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    double fraction = arguments.length == 0 ? 1 : Double.parseDouble(arguments[0]);
    List<Scenario> scenarios =
        arguments.length < 2
            ? List.of(Scenario.values())
            : Stream.of(arguments).skip(1).map(Scenario::named).toList();
    Markdown.head("Scenario", "Length", "MB after a tenth", "MB at the end", "Growth");
    boolean steady = true;
    for (Scenario scenario : scenarios) {
      long length = Math.max(Footprint.SHORTEST, Math.round(fraction * scenario.fullLength));
      Footprint.Result result = measure(scenario, length, List.of());
      Markdown.row(
          scenario.toString(),
          Markdown.figure((double) length),
          Markdown.figure(result.early()),
          Markdown.figure(result.late()),
          String.format(Locale.ROOT, "%+.1f%%", 100 * result.growth()));
      steady &= result.growth() <= MOST_GROWTH;
    }
    System.exit(steady ? 0 : 1);
  }

  /** Runs a scenario in a JVM of its own. */
  static Footprint.Result measure(Scenario scenario, long length, List<String> options)
      throws IOException, InterruptedException {
    List<String> command =
        Stream.of(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()),
                FIXED_HEAP,
                options,
                List.of("-cp", System.getProperty("java.class.path"), Child.class.getName()),
                List.of(scenario.name(), Long.toString(length)))
            .flatMap(List::stream)
            .toList();
    Process child =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    String output = new String(child.getInputStream().readAllBytes(), UTF_8).strip();
    if (child.waitFor() != 0) {
      throw new IOException("The scenario " + scenario + " failed. " + output);
    }
    String[] megabytes = output.split(" ", -1);
    return new Footprint.Result(Double.parseDouble(megabytes[0]), Double.parseDouble(megabytes[1]));
  }

  static final class Child {
    private Child() {}

    public static void main(String[] arguments) throws Exception {
      long length = Long.parseLong(arguments[1]);
      Footprint footprint = new Footprint(length, Footprint::residentMegabytes);
      Scenario.valueOf(arguments[0]).run(length, footprint::reached);
      System.out.println(footprint.result().early() + " " + footprint.result().late());
    }
  }
}
