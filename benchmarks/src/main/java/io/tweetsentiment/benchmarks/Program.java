package io.tweetsentiment.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Another process, to be measured from its start to its end. It needs GNU time. */
public final class Program {
  private static final Path ROOT = Path.of(System.getProperty("sentiment.root", ""));

  private final List<String> command = new ArrayList<>();
  private final Map<String, String> environment = new HashMap<>();

  /** What a run took: wall-clock time, and resident memory at its peak. */
  public record Cost(double seconds, double megabytes) {}

  private Program(Object... words) {
    with(words);
  }

  /** Returns the command line's launcher. */
  public static Program sentiment() {
    return new Program(ROOT.resolve("sentiment"));
  }

  /** Returns a main class, by its name or source file, in a new JVM with default settings. */
  public static Program java(String main) {
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    return new Program(java, "-cp", System.getProperty("java.class.path"), main);
  }

  /** Returns a script of benchmarks/programs, for the interpreter that {@code PYTHON} names. */
  public static Program python(String script) {
    return tool("PYTHON", "python3").with(source(script));
  }

  /** Returns the path of a file in benchmarks/programs. */
  public static String source(String name) {
    return ROOT.resolve("benchmarks/programs").resolve(name).toString();
  }

  /** Returns the program that an environment variable names, or else the usual one. */
  public static Program tool(String variable, String usual) {
    return new Program(System.getenv().getOrDefault(variable, usual));
  }

  /** Adds arguments. */
  public Program with(Object... arguments) {
    Arrays.stream(arguments).map(Object::toString).forEach(command::add);
    return this;
  }

  /** Sets an environment variable. */
  public Program setting(String variable, Object value) {
    environment.put(variable, value.toString());
    return this;
  }

  /**
   * Runs the program, with its standard output going to a file.
   *
   * @throws IOException with its standard error, if it fails
   */
  public Cost run(Path output) throws IOException, InterruptedException {
    Path errors = output.resolveSibling("errors");
    Path peak = output.resolveSibling("peak");
    List<String> timed = new ArrayList<>(List.of("time", "--format=%M", "--output=" + peak));
    timed.addAll(command);
    ProcessBuilder builder =
        new ProcessBuilder(timed).redirectOutput(output.toFile()).redirectError(errors.toFile());
    builder.environment().putAll(environment);
    Files.deleteIfExists(output); // truncating a large file would be timed
    long start = System.nanoTime();
    int status = builder.start().waitFor();
    double seconds = (System.nanoTime() - start) / 1e9;
    if (status != 0) {
      throw new IOException(command.get(0) + " failed: " + Files.readString(errors).strip());
    }
    return new Cost(seconds, Long.parseLong(Files.readString(peak).strip()) * 1024 / 1e6);
  }
}
