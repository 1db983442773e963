package io.tweetsentiment.io;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Locale;
import java.util.UUID;
import java.util.zip.GZIPOutputStream;

/**
 * A file that is replaced only on success: bytes go to a temporary file beside it until {@link
 * #commit()}. A name that ends in {@code .gz} is compressed.
 */
public final class OutputFile implements Closeable {
  private final Path target;
  private final Path written;
  private final OutputStream stream;

  private OutputFile(Path target, Path written, boolean compress) throws IOException {
    this.target = target;
    this.written = written;
    OutputStream file = Files.newOutputStream(written);
    this.stream = compress ? new GZIPOutputStream(file, 1 << 16) : file;
  }

  /**
   * Starts a file. A link is followed, and a device or a named pipe is written to directly.
   *
   * @throws TweetFileException if it cannot be written
   */
  public static OutputFile create(Path path) {
    boolean compress = path.toString().toLowerCase(Locale.ROOT).endsWith(".gz");
    try {
      boolean exists = Files.exists(path);
      if (exists && !Files.isRegularFile(path)) {
        return new OutputFile(path, path, compress);
      }
      if (exists && !Files.isWritable(path)) {
        throw new AccessDeniedException(path.toString());
      }
      Path target = exists ? path.toRealPath() : path;
      Path temporary = Files.createFile(target.resolveSibling("." + UUID.randomUUID() + ".part"));
      temporary.toFile().deleteOnExit();
      if (exists && target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
        Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
      }
      return new OutputFile(target, temporary, compress);
    } catch (IOException e) {
      throw new TweetFileException(path.toString(), e);
    }
  }

  /** Returns the stream to write to. It is not buffered. */
  public OutputStream stream() {
    return stream;
  }

  /** Puts what was written in the file's place, in one step. */
  public void commit() throws IOException {
    stream.close();
    if (!written.equals(target)) {
      Files.move(written, target, StandardCopyOption.ATOMIC_MOVE);
    }
  }

  /** Discards what was written, unless it was committed. */
  @Override
  public void close() throws IOException {
    try {
      stream.close();
    } finally {
      if (!written.equals(target)) {
        Files.deleteIfExists(written);
      }
    }
  }
}
