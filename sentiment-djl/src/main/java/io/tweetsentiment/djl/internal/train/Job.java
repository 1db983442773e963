package io.tweetsentiment.djl.internal.train;

import io.tweetsentiment.djl.internal.engine.Workers;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Native work that also reads or writes files. */
@FunctionalInterface
public interface Job<T> {
  /** Does the work. */
  T run() throws IOException;

  /** Runs a job as {@link Workers#call} does, and throws its {@link IOException} as it is. */
  static <T> T onWorker(int team, Job<T> job) throws IOException {
    try {
      return Workers.call(
          team,
          () -> {
            try {
              return job.run();
            } catch (IOException e) {
              throw new UncheckedIOException(e);
            }
          });
    } catch (UncheckedIOException e) {
      if (e.getClass() == UncheckedIOException.class) {
        throw e.getCause();
      }
      throw e; // a tweet source's own exception, which names the file and the line
    }
  }
}
