package io.tweetsentiment.djl.internal.train;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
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

  boolean areKept() {
    return folder != null;
  }

  Optional<Checkpoint> find(String fingerprint) throws IOException {
    if (folder == null || !Files.exists(file(folder, fingerprint))) {
      return Optional.empty();
    }
    return Optional.of(Checkpoint.read(file(folder, fingerprint)));
  }

  void saveIfDue(String fingerprint, Supplier<Checkpoint> checkpoint) throws IOException {
    if (folder != null && System.nanoTime() - lastSaved >= interval.toNanos()) {
      checkpoint.get().write(file(folder, fingerprint));
      lastSaved = System.nanoTime();
    }
  }

  private Path file(Path in, String fingerprint) {
    Path file = in.resolve(fingerprint + ".checkpoint");
    files.add(file);
    return file;
  }
}
