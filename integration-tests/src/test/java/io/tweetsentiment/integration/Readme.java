package io.tweetsentiment.integration;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.partitioningBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;

/** What a new user copies from the README. */
final class Readme {
  private Readme() {}

  static String dependency() throws IOException {
    return firstBlock("xml");
  }

  /** Returns the snippet as the class {@code consumer.Snippet}. */
  static String program() throws IOException {
    Map<Boolean, String> parts =
        firstBlock("java")
            .lines()
            .collect(partitioningBy(line -> line.startsWith("import "), joining("\n")));
    return """
    package consumer;
    %s
    public class Snippet {
      public static void main(String[] arguments) {
    %s
      }
    }
    """
        .formatted(parts.get(true), parts.get(false));
  }

  private static String firstBlock(String language) throws IOException {
    return Pattern.compile("(?s)```" + language + "\\R(.*?)```")
        .matcher(Files.readString(Path.of("../README.md")))
        .results()
        .findFirst()
        .orElseThrow()
        .group(1);
  }
}
