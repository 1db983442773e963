package io.tweetsentiment.io;

/** One row is bad, and reading can go on with the next. */
final class InvalidRowException extends TweetFileException {
  private static final long serialVersionUID = 1L;

  InvalidRowException(String file, long line, String problem) {
    super(place(file, line), problem);
  }
}
