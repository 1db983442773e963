package io.tweetsentiment.benchmarks;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** A temporary folder, deleted on closing. */
public final class Scratch implements Closeable {
  private final Path folder;

  /** Creates the folder. */
  public Scratch() throws IOException {
    folder = Files.createTempDirectory("sentiment-benchmarks");
  }

  /** Returns the path of a file in it. */
  public Path file(String name) {
    return folder.resolve(name);
  }

  @Override
  public void close() throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
  }
}
