package io.tweetsentiment.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.util.List;

/** Files made in memory. */
final class Samples {
  private Samples() {}

  static TweetFile file(String name, String content) {
    return file(name, content, ReadOptions.defaults());
  }

  static TweetFile file(String name, String content, ReadOptions options) {
    return file(name, content.getBytes(UTF_8), options);
  }

  static TweetFile file(String name, byte[] content, ReadOptions options) {
    return TweetFile.of(name, new ByteArrayInputStream(content), options);
  }

  static List<Row> rows(TweetFile file) {
    try (RowReader reader = file.open(new LeftOut())) {
      return reader.map(row -> row).toList();
    }
  }

  static List<String> texts(TweetFile file) {
    return rows(file).stream().map(row -> row.tweet().text()).toList();
  }

  static List<String> texts(String name, String content) {
    return texts(file(name, content));
  }
}
