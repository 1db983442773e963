package io.tweetsentiment.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A new project made of the README's dependency and snippet, in a folder with a space. */
class ConsumerIT {
  private static final Path TEMPLATE = Path.of("src/consumer");

  @TempDir Path scratch;
  private Path project;

  @BeforeEach
  void createProject() throws IOException {
    project = scratch.resolve("my project");
    Path sources = Files.createDirectories(project.resolve("src/main/java/consumer"));
    Files.writeString(sources.resolve("Snippet.java"), Readme.program());
    for (String name : List.of("pom.xml", "boot.xml", "settings.xml")) {
      Files.writeString(
          project.resolve(name),
          Files.readString(TEMPLATE.resolve(name))
              .replace("<!-- The README's dependency -->", Readme.dependency()));
    }
  }

  @Test
  void theSnippetRunsOnAClassPathOfNamedModules() throws Exception {
    maven("compile", "dependency:build-classpath", "-Dmdep.outputFile=classpath");
    String jars = Files.readString(project.resolve("classpath"));
    assertSnippetRuns("-cp", "target/classes" + File.pathSeparator + jars, "consumer.Snippet");

    Path[] ours =
        Stream.of(jars.split(File.pathSeparator))
            .map(Path::of)
            .filter(jar -> jar.getFileName().toString().startsWith("sentiment-"))
            .toArray(Path[]::new);
    assertThat(ModuleFinder.of(ours).findAll())
        .extracting(module -> module.descriptor().name().replace("io.tweetsentiment.", ""))
        .containsExactlyInAnyOrder("api", "preprocess", "stats", "djl", "model.en");
  }

  @Test
  void theSnippetRunsShaded() throws Exception {
    maven("package", "shade:shade");
    assertSnippetRuns("-jar", "target/shaded.jar");
  }

  @Test
  void theSnippetRunsAsASpringBootJar() throws Exception {
    maven("-f", "boot.xml", "package");
    assertSnippetRuns("-jar", project.resolve("target/boot-1.jar").toString());
  }

  @Test
  void aDependentBuildCanChooseAnotherPlatform() throws Exception {
    maven("dependency:tree", "-DoutputFile=tree", "-Dsentiment.platform=osx-aarch64");
    assertThat(Files.readAllLines(project.resolve("tree")))
        .filteredOn(line -> line.contains("pytorch-native"))
        .singleElement()
        .asString()
        .contains("osx-aarch64");
  }

  /** The cache is new, so the natives must come out of the jar. Nothing else may be printed. */
  private void assertSnippetRuns(String... arguments) throws Exception {
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    assertThat(run(List.of(java.toString(), "--enable-native-access=ALL-UNNAMED"), arguments))
        .satisfiesExactly(
            label -> assertThat(label).isEqualTo("positive"),
            score -> assertThat(Double.parseDouble(score)).isBetween(0.3, 1.0),
            share -> assertThat(Double.parseDouble(share)).isBetween(0.1, 0.9),
            interval -> assertThat(interval).matches("[\\d.]+% to [\\d.]+%"));
    assertThat(scratch.resolve("natives/pytorch")).isNotEmptyDirectory();
  }

  private void maven(String... arguments) throws Exception {
    String script = OS.WINDOWS.isCurrentOs() ? "mvn.cmd" : "mvn";
    run(
        List.of(
            Path.of(System.getProperty("maven.home"), "bin", script).toString(),
            "--batch-mode",
            "--quiet",
            "--settings=settings.xml",
            "-Dmaven.repo.local=" + System.getProperty("consumer.repository"),
            "-Dshared.url=" + Path.of(System.getProperty("shared.repository")).toUri()),
        arguments);
  }

  private List<String> run(List<String> program, String... arguments) throws Exception {
    List<String> command = new ArrayList<>(program);
    command.addAll(List.of(arguments));
    Path log = scratch.resolve("log");
    ProcessBuilder builder = new ProcessBuilder(command).directory(project.toFile());
    Map<String, String> environment = builder.environment();
    environment.putAll(Map.of("DJL_OFFLINE", "true", "OPT_OUT_TRACKING", "true"));
    environment.put("DJL_CACHE_DIR", scratch.resolve("natives").toString());
    environment.remove("JAVA_TOOL_OPTIONS"); // the JVM would announce them
    Process process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    try {
      assertThat(process.waitFor(10, TimeUnit.MINUTES)).as("%s ends", command).isTrue();
      assertThat(process.exitValue()).as(Files.readString(log)).isZero();
      return Files.readAllLines(log);
    } finally {
      process.destroyForcibly();
    }
  }
}
