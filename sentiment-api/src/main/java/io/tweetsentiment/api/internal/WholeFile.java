package io.tweetsentiment.api.internal;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** Writes a file under a temporary name and renames it, so that it is always whole, old or new. */
public final class WholeFile implements Closeable {
  /** What a file is to hold. */
  public interface Content {
    /** Writes to a buffered stream, which it may close. */
    void writeTo(OutputStream out) throws IOException;
  }

  private final Path target;
  private final Path written;
  private final OutputStream stream;

  private WholeFile(Path target, Path written) throws IOException {
    this.target = target;
    this.written = written;
    stream = Files.newOutputStream(written);
  }

  /** Writes a file as {@link #start} does, and names it and the cause if that fails. */
  public static void write(Path file, Content content) throws IOException {
    if (Files.isDirectory(file)) {
      throw new IOException("Cannot write " + file + ": it is a folder. Name a file in it.");
    }
    try (WholeFile whole = start(file)) {
      try (OutputStream out = new BufferedOutputStream(whole.stream, 1 << 16)) {
        content.writeTo(out);
      }
      whole.commit();
    } catch (NoSuchFileException e) {
      throw new IOException("Cannot write " + file + ": its folder does not exist.", e);
    } catch (AccessDeniedException e) {
      throw new IOException("Cannot write " + file + ": permission is denied.", e);
    }
  }

  /**
   * Starts a file. One that exists keeps its permissions, a link is followed, and a device or a
   * named pipe is written to directly.
   */
  public static WholeFile start(Path file) throws IOException {
    boolean exists = Files.exists(file);
    if (exists && !Files.isRegularFile(file)) {
      return new WholeFile(file, file);
    }
    if (exists && !Files.isWritable(file)) {
      throw new AccessDeniedException(file.toString());
    }
    Path target = exists ? file.toRealPath() : file;
    Path temporary = Files.createFile(target.resolveSibling("." + UUID.randomUUID() + ".part"));
    try {
      if (exists && target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
        Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
      }
      return new WholeFile(target, temporary);
    } catch (IOException e) {
      Files.delete(temporary);
      throw e;
    }
  }

  /** Returns the stream to write to. It is not buffered. */
  public OutputStream stream() {
    return stream;
  }

  /** Has the JVM discard what was written if it exits before the commit. */
  public void discardOnExit() {
    if (isTemporary()) {
      written.toFile().deleteOnExit();
    }
  }

  /** Puts what was written on the disk, and then in the file's place in one step. */
  public void commit() throws IOException {
    stream.close();
    if (isTemporary()) {
      try (FileChannel channel = FileChannel.open(written, StandardOpenOption.WRITE)) {
        channel.force(true);
      }
      Files.move(written, target, StandardCopyOption.ATOMIC_MOVE);
    }
  }

  /** Discards what was written, unless it was committed. */
  @Override
  public void close() throws IOException {
    try {
      stream.close();
    } finally {
      if (isTemporary()) {
        Files.deleteIfExists(written);
      }
    }
  }

  private boolean isTemporary() {
    return !written.equals(target);
  }
}
