package io.tweetsentiment.io;

import io.tweetsentiment.api.internal.WholeFile;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Locale;
import java.util.zip.GZIPOutputStream;

/**
 * A file that is replaced only on success: bytes go to a temporary file beside it until {@link
 * #commit()}. A name that ends in {@code .gz} is compressed.
 */
public final class OutputFile implements Closeable {
  private final WholeFile file;
  private final OutputStream stream;

  private OutputFile(WholeFile file, boolean compress) throws IOException {
    this.file = file;
    file.discardOnExit();
    stream = compress ? new GZIPOutputStream(file.stream(), 1 << 16) : file.stream();
  }

  /**
   * Starts a file. A link is followed, and a device or a named pipe is written to directly.
   *
   * @throws TweetFileException if it cannot be written
   */
  public static OutputFile create(Path path) {
    boolean compress = path.toString().toLowerCase(Locale.ROOT).endsWith(".gz");
    try {
      return new OutputFile(WholeFile.start(path), compress);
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
    file.commit();
  }

  /** Discards what was written, unless it was committed. */
  @Override
  public void close() throws IOException {
    try (file) {
      stream.close();
    }
  }
}
