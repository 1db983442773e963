package io.tweetsentiment.io;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.IntConsumer;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** The numbered lines of a file, with a look ahead that never waits for a slow pipe. */
final class Lines implements Closeable {
  private static final int RECORD_LIMIT = 16 << 20;
  private static final int BUFFER = 1 << 16;

  /** Half of a character that Unicode has not assigned: it stands for bytes that did not decode. */
  private static final char UNDECODABLE = 0xDB7F;

  private final String file;
  private final Charset encoding;
  private final BufferedReader reader;
  private final Deque<String> unread = new ArrayDeque<>();
  private long number;
  private long recordStart = 1;
  private long recordBytes;
  private long fileBytes;

  Lines(String file, InputStream bytes, Charset encoding) throws IOException {
    this.file = file;
    this.encoding = encoding;
    var decoder =
        encoding
            .newDecoder()
            .onMalformedInput(CodingErrorAction.REPLACE)
            .onUnmappableCharacter(CodingErrorAction.REPLACE)
            .replaceWith(String.valueOf(UNDECODABLE));
    reader =
        new BufferedReader(
            new InputStreamReader(
                observed(unzipped(observed(bytes, read -> fileBytes += read)), this::limit),
                decoder),
            BUFFER);
    reader.mark(1);
    if (reader.read() != '\uFEFF') {
      reader.reset();
    }
  }

  String file() {
    return file;
  }

  /** Returns the start of the file without consuming it: a line, and what else has arrived. */
  String head() throws IOException {
    char[] head = new char[BUFFER];
    reader.mark(BUFFER + 1);
    int length = 0;
    String text = "";
    while (length < BUFFER && text.stripLeading().chars().noneMatch(c -> c == '\n' || c == '\r')) {
      int read = reader.read(head, length, BUFFER - length);
      if (read < 0) {
        break;
      }
      length += read;
      text = new String(head, 0, length);
    }
    reader.reset();
    if (text.chars().limit(200).filter(c -> c == 0).count() > Math.min(length, 200) / 8
        || text.startsWith("PK\3\4")) {
      throw new TweetFileException(
          file,
          "this is not %s text. Save a workbook as CSV, unpack a zip, or try --encoding UTF-16."
              .formatted(encoding));
    }
    return text;
  }

  /** Returns the next line without its ending, or null at the end. */
  @Nullable String next() throws IOException {
    String line = unread.isEmpty() ? reader.readLine() : unread.pop();
    number += line == null ? 0 : 1;
    return line;
  }

  /** Starts a record at the next line that is not blank, and returns that line. */
  @Nullable String nextRecord() throws IOException {
    String line;
    do {
      startRecord(number + 1);
      line = next();
    } while (line != null && line.isBlank());
    return line;
  }

  void startRecord(long line) {
    recordStart = line;
    recordBytes = 0;
  }

  /** Puts back the last line read. */
  void unread(String line) {
    unread.push(line);
    number--;
  }

  /** Returns the characters that are left, for a format that does not go by lines. */
  Reader rest() {
    return reader;
  }

  long fileBytes() {
    return fileBytes;
  }

  long recordStart() {
    return recordStart;
  }

  /** Returns a part of the current record, unless it held bytes that did not decode. */
  String decoded(String text) {
    if (text.indexOf(UNDECODABLE) >= 0) {
      throw invalid(
          "this is not %s text. Name the file's encoding, as in --encoding windows-1252."
              .formatted(encoding));
    }
    return text;
  }

  InvalidRowException invalid(String problem) {
    return new InvalidRowException(file, recordStart, problem);
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }

  private static InputStream unzipped(InputStream bytes) throws IOException {
    InputStream in = new BufferedInputStream(bytes, BUFFER);
    in.mark(1);
    int first = in.read();
    in.reset();
    if (first != (GZIPInputStream.GZIP_MAGIC & 0xFF)) {
      return in;
    }
    // GZIPInputStream drops the members after the first unless bytes are said to be available.
    InputStream patient =
        new FilterInputStream(in) {
          @Override
          public int available() {
            return 1;
          }
        };
    return new GZIPInputStream(patient, BUFFER);
  }

  private void limit(int read) {
    recordBytes += read;
    if (recordBytes > RECORD_LIMIT + 4L * BUFFER) {
      throw new TweetFileException(
          TweetFileException.place(file, recordStart),
          "the record is over the limit of 16 MB. Look for a quote that is never closed.");
    }
  }

  private static InputStream observed(InputStream bytes, IntConsumer observer) {
    return new FilterInputStream(bytes) {
      @Override
      public int read(byte[] buffer, int offset, int length) throws IOException {
        int read = super.read(buffer, offset, length);
        observer.accept(Math.max(0, read));
        return read;
      }
    };
  }
}
