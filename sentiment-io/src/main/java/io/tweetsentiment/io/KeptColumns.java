package io.tweetsentiment.io;

import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Names a user's columns in the output, so that none hides another or one of the results. */
final class KeptColumns {
  private KeptColumns() {}

  /** Returns a name for each column: its own, or with {@code input_} before it if that is taken. */
  static List<String> names(List<String> columns, Collection<String> results) {
    Set<String> own = new HashSet<>(columns);
    Set<String> names = new LinkedHashSet<>();
    for (String column : columns) {
      String name = column.isEmpty() ? "column_" + (names.size() + 1) : column;
      if (names.contains(name)) {
        name += "_" + (names.size() + 1);
      }
      while (results.contains(name.toLowerCase(Locale.ROOT))
          || names.contains(name)
          || (!name.equals(column) && own.contains(name))) {
        name = "input_" + name;
      }
      names.add(name);
    }
    return List.copyOf(names);
  }
}
