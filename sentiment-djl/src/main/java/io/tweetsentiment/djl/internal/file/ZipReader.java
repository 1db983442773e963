package io.tweetsentiment.djl.internal.file;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a zip's entries in order, believing no size: memory grows only with the bytes that have
 * arrived. The message of each {@link IOException} is the cause, as a clause.
 */
final class ZipReader implements AutoCloseable {
  private static final byte[] START = {'P', 'K', 3, 4};
  private static final byte[] END = {'P', 'K', 5, 6};
  private static final int END_RECORD_SIZE = 22;
  private static final int LARGEST_DIRECTORY = 1 << 16;
  private static final int CHUNK = 1 << 16;
  private static final int FREE_INFLATION = 1 << 20;
  private static final int GREATEST_INFLATION = 4;

  private final Meter source;
  private final ZipInputStream zip;
  private long inflated;

  /** Starts on a stream, which stays open. */
  ZipReader(InputStream stream) throws IOException {
    source = new Meter(stream);
    BufferedInputStream in = new BufferedInputStream(source, CHUNK);
    in.mark(START.length);
    if (!Arrays.equals(in.readNBytes(START.length), START)) {
      throw new IOException(source.count == 0 ? "it is empty" : "it is not a zip file");
    }
    in.reset();
    zip = new ZipInputStream(in);
  }

  /** Moves to the next entry and returns its name, or null after the last. */
  @Nullable String next() throws IOException {
    try {
      ZipEntry entry = zip.getNextEntry();
      if (entry == null) {
        checkEnd();
      }
      return entry == null ? null : entry.getName();
    } catch (EOFException | ZipException | IllegalArgumentException e) {
      throw broken(e);
    }
  }

  /** Returns the current entry's bytes, of which there may be at most so many. */
  byte[] content(long most) throws IOException {
    List<byte[]> chunks = new ArrayList<>();
    long size = 0;
    for (byte[] chunk = chunk(); chunk.length > 0; chunk = chunk()) {
      chunks.add(chunk);
      size += chunk.length;
      inflated += chunk.length;
      if (size > most || inflated > FREE_INFLATION + GREATEST_INFLATION * source.count) {
        throw new IOException("an entry inflates to more than it may");
      }
    }
    ByteBuffer whole = ByteBuffer.allocate(Math.toIntExact(size));
    chunks.forEach(whole::put);
    return whole.array();
  }

  @Override
  public void close() throws IOException {
    zip.close();
  }

  private byte[] chunk() throws IOException {
    try {
      byte[] chunk = new byte[CHUNK];
      int size = zip.readNBytes(chunk, 0, CHUNK);
      return size == CHUNK ? chunk : Arrays.copyOf(chunk, size);
    } catch (EOFException | ZipException e) {
      throw broken(e);
    }
  }

  /** {@link ZipInputStream} stops before the directory, and would not miss the end of the file. */
  private void checkEnd() throws IOException {
    source.readNBytes(LARGEST_DIRECTORY);
    if (!Arrays.equals(source.tail, 0, END.length, END, 0, END.length)) {
      throw new IOException("it is cut short, or does not end as a zip does");
    }
  }

  private static IOException broken(Exception e) {
    return new IOException(
        e instanceof EOFException ? "it is cut short" : "its zip structure or a checksum is wrong",
        e);
  }

  /** Counts the bytes that are read in bulk, and remembers the last few. */
  private static final class Meter extends FilterInputStream {
    final byte[] tail = new byte[END_RECORD_SIZE];
    long count;

    Meter(InputStream in) {
      super(in);
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      int size = in.read(bytes, offset, length);
      if (size > 0) {
        count += size;
        int fresh = Math.min(size, tail.length);
        System.arraycopy(tail, fresh, tail, 0, tail.length - fresh);
        System.arraycopy(bytes, offset + size - fresh, tail, tail.length - fresh, fresh);
      }
      return size;
    }

    @Override
    public int available() {
      return 0; // asking a pipe that Files.newInputStream opened would throw
    }

    @Override
    public void close() {}
  }
}
