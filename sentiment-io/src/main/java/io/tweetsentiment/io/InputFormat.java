package io.tweetsentiment.io;

/** The form of a tweet file. Any of them may be gzipped. */
public enum InputFormat {
  /** Told from the file's name and its first lines. */
  AUTO,
  /** A header, then rows separated by commas, semicolons, tabs or bars. */
  CSV,
  /** No header: id, label and text, or id, topic, label and text, separated by tabs. */
  SEMEVAL,
  /** JSON Lines, an array, replies of the X API, or the X archive's {@code tweets.js}. */
  JSON,
  /** One tweet a line. */
  TEXT
}
