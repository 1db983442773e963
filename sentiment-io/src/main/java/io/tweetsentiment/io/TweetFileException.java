package io.tweetsentiment.io;

import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.zip.ZipException;

/**
 * A file cannot be read or written. The message names the file, the line, the cause and a remedy.
 */
public sealed class TweetFileException extends UncheckedIOException permits InvalidRowException {
  private static final long serialVersionUID = 1L;

  TweetFileException(String file, String problem) {
    this(file, problem, new IOException(problem));
  }

  TweetFileException(String file, IOException cause) {
    this(file, describe(cause), cause);
  }

  private TweetFileException(String file, String problem, IOException cause) {
    super(file + ": " + problem, cause);
  }

  static String place(String file, long line) {
    return file + ", line " + line;
  }

  /** Quotes a user's value for a message, cut short. */
  static String quote(String value) {
    return "'" + (value.length() > 60 ? value.substring(0, 57) + "..." : value) + "'";
  }

  private static String describe(IOException cause) {
    if (cause instanceof NoSuchFileException) {
      return "no such file or folder.";
    }
    if (cause instanceof AccessDeniedException) {
      return "permission denied.";
    }
    if (cause instanceof EOFException) {
      return "the file is cut short. Copy or download it again.";
    }
    if (cause instanceof ZipException) {
      return "the compressed data is damaged. Copy or download the file again.";
    }
    return (cause instanceof FileSystemException named ? named.getReason() : cause.getMessage())
        + ".";
  }
}
