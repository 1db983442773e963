package io.tweetsentiment.benchmarks.speed;

import io.tweetsentiment.benchmarks.Data;
import io.tweetsentiment.benchmarks.Markdown;
import io.tweetsentiment.benchmarks.Program;
import io.tweetsentiment.benchmarks.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.openjdk.jmh.runner.RunnerException;

/** {@code benchmarks/run speed DATA_FOLDER [PART...]} prints the table of docs/speed.md. */
public final class Speed {
  private interface Part {
    void print() throws IOException, InterruptedException, RunnerException;
  }

  private Speed() {}

  /** Runs the parts named, or all. One that fails is reported, and the others still run. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    if (arguments.length == 0) {
      System.err.println("Usage: benchmarks/run speed DATA_FOLDER [PART...]");
      System.exit(2);
    }
    int status;
    try (Scratch scratch = new Scratch()) {
      List<String> names = List.of(arguments).subList(1, arguments.length);
      status = run(parts(new Data(Path.of(arguments[0])), scratch), names, scratch);
    }
    System.exit(status);
  }

  private static int run(Map<String, Part> parts, List<String> names, Scratch scratch)
      throws IOException, InterruptedException {
    if (!parts.keySet().containsAll(names)) {
      System.err.println("The parts are " + String.join(", ", parts.keySet()) + ".");
      return 2;
    }
    // Builds the command line and unpacks the natives, so that no row pays for that.
    Program.sentiment().with("classify", "--text", "good").run(scratch.file("output"));
    Markdown.head("What", "Measured", "Beside", "Ratio", "Target", "");
    int status = 0;
    for (String name : names.isEmpty() ? parts.keySet() : names) {
      try {
        Objects.requireNonNull(parts.get(name)).print();
      } catch (IOException | RunnerException e) {
        System.err.println("The part " + name + " failed:");
        e.printStackTrace(System.err);
        status = 1;
      }
    }
    return status;
  }

  private static Map<String, Part> parts(Data data, Scratch scratch) {
    LibraryRows library = new LibraryRows(data);
    ProcessRows processes = new ProcessRows(data, scratch, library);
    GrowthRows growth = new GrowthRows(data, new Jobs(scratch));
    Map<String, Part> parts = new LinkedHashMap<>();
    parts.put("bulk", library::bulk);
    parts.put("classify-all", library::classifyAll);
    parts.put("large", library::large);
    parts.put("command", processes::command);
    parts.put("single", library::single);
    parts.put("threads", library::threads);
    parts.put("training", library::training);
    parts.put("normalizer", library::normalizer);
    parts.put("start-up", processes::startUp);
    parts.put("topics", growth::topics);
    parts.put("vocabulary", growth::vocabulary);
    parts.put("length", growth::length);
    parts.put("rows", growth::rows);
    return parts;
  }
}
