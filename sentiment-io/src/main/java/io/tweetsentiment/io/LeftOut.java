package io.tweetsentiment.io;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Counts the rows that were read but not used, by reason. Thread-safe. */
public final class LeftOut {
  private final Map<String, Long> counts = new LinkedHashMap<>();
  private @Nullable String firstProblem;

  /** Creates an empty count. */
  public LeftOut() {}

  /** Counts rows under a reason that reads well after a number, such as "labelled irrelevant". */
  public synchronized void add(String reason, long rows) {
    if (rows > 0) {
      counts.merge(reason, rows, Long::sum);
    }
  }

  synchronized void add(InvalidRowException problem) {
    add("invalid", 1);
    firstProblem = firstProblem == null ? problem.getMessage() : firstProblem;
  }

  /** Returns the number of rows per reason, in order of first appearance. */
  public synchronized Map<String, Long> byReason() {
    return Collections.unmodifiableMap(new LinkedHashMap<>(counts));
  }

  /** Returns the number of rows left out. */
  public synchronized long total() {
    return counts.values().stream().mapToLong(Long::longValue).sum();
  }

  /** Returns a sentence for the user, such as "Left out 3 rows: 3 labelled off topic." */
  @Override
  public synchronized String toString() {
    StringJoiner reasons = new StringJoiner(", ", ": ", "").setEmptyValue("");
    counts.forEach((reason, rows) -> reasons.add(rows + " " + reason));
    return "Left out %s %s%s.%s"
        .formatted(
            total(),
            total() == 1 ? "row" : "rows",
            reasons,
            firstProblem == null ? "" : " The first invalid one is " + firstProblem);
  }
}
