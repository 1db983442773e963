package io.tweetsentiment.djl.internal.train;

import io.tweetsentiment.djl.internal.file.Archive;
import io.tweetsentiment.djl.internal.file.Json;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where and how often a training saves its state. Each file is named by a fingerprint of all that
 * decides its phase, so a run with other data or settings never resumes from it.
 */
public final class Checkpoints {
  private interface Reader<T> {
    T read(Archive archive) throws IOException;
  }

  private final @Nullable Path folder;
  private final Duration interval;
  private final Set<Path> files = new HashSet<>();
  private long lastSaved = System.nanoTime();

  /** Creates checkpoints in a folder, or none if it is null. */
  public Checkpoints(@Nullable Path folder, Duration interval) {
    this.folder = folder;
    this.interval = interval;
  }

  /** Deletes the files that this training has used, and the folder if that empties it. */
  public void delete() throws IOException {
    for (Path file : files) {
      Files.deleteIfExists(file);
    }
    if (folder != null && Files.isDirectory(folder)) {
      try (Stream<Path> left = Files.list(folder)) {
        if (left.findAny().isEmpty()) {
          Files.delete(folder);
        }
      }
    }
  }

  /**
   * Returns numbers that are slow to make: those saved by an earlier run, or else new ones, which
   * are saved.
   *
   * @param deciding all that the numbers depend on
   */
  public double[] once(String name, List<Object> deciding, Supplier<double[]> maker)
      throws IOException {
    if (folder == null) {
      return maker.get();
    }
    Path file = file(folder, fingerprint(name, deciding));
    if (Files.exists(file)) {
      DoubleBuffer saved =
          ByteBuffer.wrap(read(file, archive -> archive.entry(name))).asDoubleBuffer();
      double[] numbers = new double[saved.remaining()];
      saved.get(numbers);
      return numbers;
    }
    double[] numbers = maker.get();
    ByteBuffer bytes = ByteBuffer.allocate(Math.multiplyExact(numbers.length, Double.BYTES));
    bytes.asDoubleBuffer().put(numbers);
    write(file, new Archive(Json.MAPPER.createObjectNode(), Map.of(name, bytes.array())));
    return numbers;
  }

  static String fingerprint(String name, List<Object> deciding) throws IOException {
    return name + "-" + Archive.sha256(Json.MAPPER.writeValueAsBytes(deciding)).substring(0, 16);
  }

  boolean areKept() {
    return folder != null;
  }

  Optional<Checkpoint> find(String fingerprint) throws IOException {
    if (folder == null || !Files.exists(file(folder, fingerprint))) {
      return Optional.empty();
    }
    return Optional.of(read(file(folder, fingerprint), Checkpoint::of));
  }

  void saveIfDue(String fingerprint, Supplier<Checkpoint> checkpoint) throws IOException {
    if (folder != null && System.nanoTime() - lastSaved >= interval.toNanos()) {
      write(file(folder, fingerprint), checkpoint.get().archive());
      lastSaved = System.nanoTime();
    }
  }

  private static <T> T read(Path file, Reader<T> reader) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return reader.read(Archive.read(in));
    } catch (IOException e) {
      throw new IOException(
          "Cannot resume from %s: %s. Delete it to start afresh.".formatted(file, e.getMessage()),
          e);
    }
  }

  private static void write(Path file, Archive archive) throws IOException {
    Files.createDirectories(file.toAbsolutePath().getParent());
    archive.write(file);
  }

  private Path file(Path in, String fingerprint) {
    Path file = in.resolve(fingerprint + ".checkpoint");
    files.add(file);
    return file;
  }
}
