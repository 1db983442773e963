package io.tweetsentiment.djl.internal.file;

import java.io.BufferedOutputStream;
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
public final class WholeFile {
  /** What a file is to hold. */
  public interface Content {
    /** Writes to a buffered stream, which it may close. */
    void writeTo(OutputStream out) throws IOException;
  }

  private WholeFile() {}

  /**
   * Writes a file. One that exists keeps its permissions, a link is followed, and a device or a
   * named pipe is written to directly.
   */
  public static void write(Path file, Content content) throws IOException {
    if (Files.isDirectory(file)) {
      throw new IOException("Cannot write " + file + ": it is a folder. Name a file in it.");
    }
    try {
      if (!Files.exists(file)) {
        replace(file, content);
      } else if (!Files.isWritable(file)) {
        throw new AccessDeniedException(file.toString());
      } else if (Files.isRegularFile(file)) {
        replace(file.toRealPath(), content);
      } else {
        fill(file, content);
      }
    } catch (NoSuchFileException e) {
      throw new IOException("Cannot write " + file + ": its folder does not exist.", e);
    } catch (AccessDeniedException e) {
      throw new IOException("Cannot write " + file + ": permission is denied.", e);
    }
  }

  private static void replace(Path file, Content content) throws IOException {
    Path temporary = Files.createFile(file.resolveSibling("." + UUID.randomUUID() + ".tmp"));
    try {
      if (Files.exists(file)
          && file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
        Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(file));
      }
      fill(temporary, content);
      try (FileChannel written = FileChannel.open(temporary, StandardOpenOption.WRITE)) {
        written.force(true);
      }
      Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(temporary);
    }
  }

  private static void fill(Path file, Content content) throws IOException {
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file), 1 << 16)) {
      content.writeTo(out);
    }
  }
}
