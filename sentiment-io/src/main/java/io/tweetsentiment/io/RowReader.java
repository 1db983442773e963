package io.tweetsentiment.io;

import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** One pass over a file's rows, in constant memory. Not thread-safe. The caller closes it. */
public final class RowReader implements AutoCloseable {
  private final TweetFile file;
  private final Lines lines;
  private final RowParser parser;
  private final ReadOptions options;
  private final LeftOut leftOut;
  private @Nullable Times times;

  RowReader(TweetFile file, Lines lines, ReadOptions options, LeftOut leftOut) throws IOException {
    this.file = file;
    this.lines = lines;
    this.parser = RowParser.of(lines, options);
    this.options = options;
    this.leftOut = leftOut;
  }

  /** Returns the names in the file's header; none for JSON, where each row has its own. */
  public List<String> columns() {
    Header header = parser.header();
    return header == null ? List.of() : header.names();
  }

  /**
   * Returns what a function makes of each remaining row, less its null results. A cell that the
   * function finds bad, through {@link Row#value} or {@link #time}, makes the row invalid. Closing
   * the stream closes this reader.
   */
  public <T> Stream<T> map(Function<Row, @Nullable T> function) {
    Spliterator<T> rows =
        new Spliterators.AbstractSpliterator<>(Long.MAX_VALUE, Spliterator.ORDERED) {
          @Override
          public boolean tryAdvance(Consumer<? super T> action) {
            T next = next(function);
            if (next != null) {
              action.accept(next);
            }
            return next != null;
          }
        };
    return StreamSupport.stream(rows, false).onClose(this::close);
  }

  /**
   * Returns when a row of this file was posted.
   *
   * @throws TweetFileException if it has no time, or one that can be read in two ways
   */
  public Instant time(Row row) {
    if (times == null) {
      require(Role.TIME);
      times = new Times(options, file::dateOrder);
    }
    return times.read(row);
  }

  /** Returns about how many of the file's bytes have been read, for a progress bar. */
  public long position() {
    return lines.fileBytes();
  }

  /** Fails for the file as a whole, so that skipping invalid rows does not skip them all. */
  void require(Role role) {
    Header header = parser.header();
    if (header != null && !header.has(role)) {
      throw new TweetFileException(file.name(), header.lacks(role));
    }
  }

  Labels labels() {
    require(Role.LABEL);
    return new Labels(
        file.name(), options, parser instanceof SemEvalParser && columns().contains("topic"));
  }

  boolean hasLabels() {
    Header header = parser.header();
    Header first = header == null ? next(Row::header) : header;
    return first != null && first.has(Role.LABEL);
  }

  private <T> @Nullable T next(Function<Row, @Nullable T> function) {
    while (true) {
      try {
        Row row = parser.next();
        T result = row == null ? null : function.apply(row);
        if (row == null || result != null) {
          return result;
        }
      } catch (InvalidRowException e) {
        if (!options.skipInvalid()) {
          throw e;
        }
        leftOut.add(e);
      } catch (IOException e) {
        throw new TweetFileException(file.name(), e);
      }
    }
  }

  @Override
  public void close() {
    try {
      lines.close();
    } catch (IOException e) {
      throw new TweetFileException(file.name(), e);
    }
  }
}
