package io.tweetsentiment.cli;

import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.io.LeftOut;
import io.tweetsentiment.io.Row;
import io.tweetsentiment.io.RowReader;
import io.tweetsentiment.io.TweetFile;
import io.tweetsentiment.preprocess.Normalizer;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes a command's rows through reading, computing and writing, each on a thread of its own. */
final class Tweets {
  /** A row, the keys of its group, and its time if the grouper reads times. */
  record Item(Row row, List<Object> group, @Nullable Instant time) {}

  /** Finds a row's keys while it is read. Rows given as texts have no reader. */
  interface Grouper {
    List<Object> keys(Row row, @Nullable RowReader reader);

    default @Nullable Instant time(Row row, RowReader reader) {
      return null;
    }
  }

  /** Takes each batch with its results, in order. */
  interface Sink<R> {
    void accept(List<Item> items, List<R> results) throws IOException;
  }

  private final Terminal terminal;
  private final List<TweetFile> files;
  private final List<String> texts;
  private final List<String> topics;
  private final LeftOut leftOut = new LeftOut();
  private final boolean live;
  private final long totalBytes;
  private volatile long bytesRead;

  Tweets(Terminal terminal, List<TweetFile> files, List<String> texts, List<String> topics) {
    this.terminal = terminal;
    this.files = files;
    this.texts = texts;
    this.topics = topics;
    this.live = !files.stream().allMatch(TweetFile::isRereadable);
    this.totalBytes =
        files.stream().mapToLong(file -> Path.of(file.name()).toFile().length()).sum();
    // A missing file or a bad header is refused before a model is loaded or a result is written.
    files.stream().filter(TweetFile::isRereadable).forEach(file -> file.open(leftOut).close());
  }

  LeftOut leftOut() {
    return leftOut;
  }

  List<String> topics() {
    return topics;
  }

  /** Returns the columns of each file that can be looked at in advance. */
  List<List<String>> headers() {
    return files.stream().filter(TweetFile::isRereadable).map(TweetFile::columns).toList();
  }

  <R> void process(Function<List<Tweet>, List<R>> work, Sink<R> sink, boolean showProgress)
      throws IOException {
    process((row, reader) -> List.of(), work, sink, showProgress);
  }

  <R> void process(
      Grouper grouper, Function<List<Tweet>, List<R>> work, Sink<R> sink, boolean showProgress)
      throws IOException {
    long count = 0;
    try (Progress progress = new Progress(terminal, "Reading", showProgress);
        Batches<Item> batches = new Batches<>(live, item -> item.row().size());
        Background writer = new Background()) {
      batches.fill(add -> read(grouper, add));
      for (List<Item> next = batches.take(); !next.isEmpty(); next = batches.take()) {
        List<Item> items = next;
        List<R> results = work.apply(items.stream().map(item -> item.row().tweet()).toList());
        writer.run(() -> sink.accept(items, results));
        count += items.size();
        progress.update(live ? -1 : (double) bytesRead / totalBytes, count + " tweets");
      }
    }
    if (count == 0 && leftOut.byReason().keySet().equals(Set.of("invalid"))) {
      throw new IllegalArgumentException("No row could be read. " + leftOut);
    }
    terminal.note(leftOut);
  }

  private void read(Grouper grouper, Consumer<Item> add) {
    for (String text : texts) {
      Row row = Row.of(text);
      List<Row> rows = topics.isEmpty() ? List.of(row) : topics.stream().map(row::about).toList();
      rows.forEach(about -> add.accept(new Item(about, grouper.keys(about, null), null)));
    }
    for (TweetFile file : files) {
      long before = bytesRead;
      try (RowReader reader = file.open(leftOut)) {
        reader
            .map(row -> items(row, grouper, reader))
            .forEach(
                items -> {
                  items.forEach(add);
                  bytesRead = before + reader.position();
                });
      }
    }
  }

  private List<Item> items(Row row, Grouper grouper, RowReader reader) {
    if (topics.isEmpty()) {
      return List.of(item(row, grouper, reader));
    }
    List<Item> items = onTopics(row).map(r -> item(r, grouper, reader)).toList();
    leftOut.add("on none of the topics", items.isEmpty() ? 1 : 0);
    return items;
  }

  private static Item item(Row row, Grouper grouper, RowReader reader) {
    return new Item(row, grouper.keys(row, reader), grouper.time(row, reader));
  }

  private Stream<Row> onTopics(Row row) {
    Tweet tweet = row.tweet();
    return row.hasTopicColumn()
        ? topics.stream()
            .filter(topic -> topic.equalsIgnoreCase(tweet.topic()))
            .limit(1)
            .map(topic -> row)
        : topics.stream().filter(topic -> Normalizer.mentions(tweet.text(), topic)).map(row::about);
  }
}
