package io.tweetsentiment.djl.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A host in a JVM of its own, which has no logger. It inherits DJL's offline settings. */
public final class ChildJvm {
  private final ProcessBuilder builder = new ProcessBuilder().redirectErrorStream(true);
  private final List<String> options =
      new ArrayList<>(
          List.of(
              "-XX:TieredStopAtLevel=1",
              "-XX:+UseSerialGC",
              "-XX:-CreateCoredumpOnCrash",
              "--enable-native-access=ALL-UNNAMED"));
  private final List<String> leftOut = new ArrayList<>(List.of("slf4j-nop", "slf4j-simple"));
  private final Path folder;

  /** A started JVM, which is killed on closing. */
  public record Running(Process process, Path log) implements AutoCloseable {
    /** Returns all that it printed, once it has ended by itself and without failure. */
    public String output() throws IOException, InterruptedException {
      assertThat(process.waitFor(3, TimeUnit.MINUTES)).as("the JVM ends").isTrue();
      String output = Files.readString(log).strip();
      assertThat(process.exitValue()).as(output).isZero();
      return output;
    }

    @Override
    public void close() {
      process.destroyForcibly().onExit().join();
    }
  }

  public ChildJvm(Path folder) {
    this.folder = folder;
    builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"));
    builder.environment().putAll(Map.of("DJL_OFFLINE", "true", "OPT_OUT_TRACKING", "true"));
  }

  public ChildJvm option(String option) {
    options.add(option);
    return this;
  }

  /** Sets a variable, or removes it if the value is null. */
  public ChildJvm variable(String name, String value) {
    builder.environment().compute(name, (key, old) -> value);
    return this;
  }

  public ChildJvm without(String jar) {
    leftOut.add(jar);
    return this;
  }

  public Running start(Class<?> main, Object... arguments) throws IOException {
    String classPath =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(entry -> leftOut.stream().noneMatch(entry::contains))
            .collect(Collectors.joining(File.pathSeparator));
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(options);
    command.addAll(List.of("-cp", classPath, main.getName()));
    Stream.of(arguments).map(String::valueOf).forEach(command::add);
    Path log = Files.createTempFile(folder, "jvm", ".log");
    builder.command(command).directory(folder.toFile()).redirectOutput(log.toFile());
    return new Running(builder.start(), log);
  }

  public String run(Class<?> main, Object... arguments) throws IOException, InterruptedException {
    try (Running running = start(main, arguments)) {
      return running.output();
    }
  }
}
