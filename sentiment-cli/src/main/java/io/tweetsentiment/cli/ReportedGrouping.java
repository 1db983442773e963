package io.tweetsentiment.cli;

import io.tweetsentiment.io.Row;
import io.tweetsentiment.io.RowReader;
import io.tweetsentiment.io.TweetFileException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A grouping that also reads times for the report's trend. Where the call did not ask for them, a
 * row without one still counts, so that a report changes no result.
 */
final class ReportedGrouping implements Tweets.Grouper {
  /** Failing is slow, so a file is given up after this many rows without a single time. */
  private static final int MOST_TRIES = 1000;

  private final Grouping grouping;
  private final boolean timesRequired;
  private @Nullable RowReader current;
  private int triesLeft;
  private boolean dated;
  private @Nullable String problem;

  ReportedGrouping(Grouping grouping, boolean timesRequired) {
    this.grouping = grouping;
    this.timesRequired = timesRequired;
  }

  @Override
  public List<Object> keys(Row row, @Nullable RowReader reader) {
    return grouping.keys(row, reader);
  }

  @Override
  public @Nullable Instant time(Row row, RowReader reader) {
    if (!reader.equals(current)) {
      current = reader;
      triesLeft = MOST_TRIES;
      dated = false;
    }
    if (!dated && triesLeft == 0) {
      return null;
    }
    try {
      Instant time = reader.time(row);
      dated = true;
      return time;
    } catch (TweetFileException e) {
      boolean wholeFile = e.getClass() == TweetFileException.class; // a bad row is a subclass
      if (timesRequired || (wholeFile && dated)) {
        throw e;
      }
      triesLeft = wholeFile ? 0 : triesLeft - 1;
      problem = problem == null ? e.getMessage() : problem;
      return null;
    }
  }

  /** Returns a note for the user, if some tweets had no time. */
  Optional<String> note() {
    return Optional.ofNullable(problem)
        .map(first -> "Tweets without a time are in the report, but in no trend. " + first);
  }
}
