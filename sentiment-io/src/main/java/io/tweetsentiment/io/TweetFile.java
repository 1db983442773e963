package io.tweetsentiment.io;

import io.tweetsentiment.api.LabelledSet;
import io.tweetsentiment.api.LabelledTweet;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.api.TweetSource;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * A file of tweets in any {@link InputFormat}. Nothing is read until it is asked for, and every
 * method that reads throws {@link TweetFileException} for a missing, malformed or ambiguous file.
 */
public final class TweetFile {
  private interface Bytes {
    InputStream open() throws IOException;
  }

  private final String name;
  private final Bytes bytes;
  private final boolean rereadable;
  private final ReadOptions options;
  private final AtomicBoolean opened = new AtomicBoolean();

  private TweetFile(String name, Bytes bytes, boolean rereadable, ReadOptions options) {
    this.name = name;
    this.bytes = bytes;
    this.rereadable = rereadable;
    this.options = options;
  }

  /** Returns a file to be read with the default options. */
  public static TweetFile of(Path path) {
    return of(path, ReadOptions.defaults());
  }

  /** Returns a file to be read with the given options. */
  public static TweetFile of(Path path, ReadOptions options) {
    boolean pipe = Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path);
    // A channel's stream cannot tell how much of a named pipe is available.
    Bytes bytes = () -> pipe ? new FileInputStream(path.toFile()) : Files.newInputStream(path);
    return new TweetFile(path.toString(), bytes, !pipe, options);
  }

  /**
   * Returns a file that can be read once, such as standard input. Reading closes the stream.
   *
   * @param name what messages call it; its extension, if any, tells the format
   */
  public static TweetFile of(String name, InputStream in, ReadOptions options) {
    return new TweetFile(name, () -> in, false, options);
  }

  /** Returns the name by which messages call the file. */
  public String name() {
    return name;
  }

  /** Returns whether the file can be read more than once, which a pipe cannot. */
  public boolean isRereadable() {
    return rereadable;
  }

  /** Returns whether the file has a column of labels. */
  public boolean hasLabels() {
    try (RowReader rows = open(new LeftOut())) {
      return rows.hasLabels();
    }
  }

  /** Returns the names of all columns. For JSON that takes a pass over the file. */
  public List<String> columns() {
    try (RowReader rows = open(new LeftOut())) {
      return rows.columns().isEmpty()
          ? rows.map(Row::columns).flatMap(List::stream).distinct().toList()
          : rows.columns();
    }
  }

  /** Returns the tweets, streamed. */
  public TweetSource<Tweet> tweets() {
    return () -> open(new LeftOut()).map(Row::tweet);
  }

  /** Returns the labelled tweets, streamed, less those that {@link #labelled()} leaves out. */
  public TweetSource<LabelledTweet> labelledTweets() {
    return () -> {
      LeftOut leftOut = new LeftOut();
      RowReader rows = open(leftOut);
      try {
        Labels labels = rows.labels();
        return rows.map(row -> labelled(row, labels, leftOut));
      } catch (TweetFileException e) {
        rows.close();
        throw e;
      }
    };
  }

  /**
   * Reads the labelled tweets into memory, on the scale of the file's labels. Rows labelled {@code
   * irrelevant}, {@code off topic} or {@code not_relevant} are left out.
   */
  public LabelledSet labelled() {
    return labelled(new LeftOut());
  }

  /** Reads as {@link #labelled()} does, and counts the rows that it leaves out. */
  public LabelledSet labelled(LeftOut leftOut) {
    record Pending(Tweet tweet, String label) {}
    try (RowReader rows = open(leftOut)) {
      Labels labels = rows.labels();
      List<Pending> pending =
          rows.<Pending>map(
                  row -> {
                    String label = labels.read(row, leftOut);
                    return label == null ? null : new Pending(row.tweet(), label);
                  })
              .toList();
      Scale scale = labels.settle();
      return new LabelledSet(
          name,
          scale,
          pending.stream()
              .map(p -> new LabelledTweet(p.tweet(), labels.meaning(p.label())))
              .toList());
    }
  }

  /**
   * Starts a pass over the rows with all their columns, counting skipped ones in {@code leftOut}.
   */
  public RowReader open(LeftOut leftOut) {
    return open(options, leftOut);
  }

  private RowReader open(ReadOptions options, LeftOut leftOut) {
    if (opened.getAndSet(true) && !rereadable) {
      throw new TweetFileException(
          name, "this must be read more than once. Save it to a file first.");
    }
    try {
      InputStream in = bytes.open();
      try {
        return new RowReader(this, new Lines(name, in, options.encoding()), options, leftOut);
      } catch (IOException | RuntimeException e) {
        in.close();
        throw e;
      }
    } catch (IOException e) {
      throw new TweetFileException(name, e);
    }
  }

  private @Nullable LabelledTweet labelled(Row row, Labels labels, LeftOut leftOut) {
    String label = labels.read(row, leftOut);
    if (label != null && labels.isUnsettled(label)) {
      try (RowReader all = open(leftOut)) {
        all.<String>map(other -> labels.read(other, leftOut)).forEach(read -> {});
      }
      labels.settle();
    }
    return label == null ? null : new LabelledTweet(row.tweet(), labels.meaning(label));
  }

  /** Looks through the file for a date that shows whether the day or the month comes first. */
  Optional<DateOrder> dateOrder() {
    if (!rereadable) {
      return Optional.empty();
    }
    try (RowReader rows = open(options.withSkipInvalid(true), new LeftOut())) {
      return rows.map(Times::orderShownBy).flatMap(Optional::stream).findFirst();
    }
  }
}
