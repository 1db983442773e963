package io.tweetsentiment.io;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The names of a row's cells, and which cell plays which role. */
final class Header {
  private final String file;
  private final List<String> names;
  private final List<String> keys;
  private final ReadOptions options;
  private final Map<Role, List<Integer>> candidates = new EnumMap<>(Role.class);

  Header(String file, List<String> names, ReadOptions options) {
    this.file = file;
    this.names = List.copyOf(names);
    this.keys = names.stream().map(Role::key).toList();
    this.options = options;
    for (Role role : Role.values()) {
      String chosen = options.column(role);
      int index = chosen == null || chosen.isEmpty() ? -1 : indexOf(chosen);
      List<Integer> named = index < 0 ? List.of() : List.of(index);
      candidates.put(role, chosen == null ? role.candidates(keys) : named);
    }
  }

  String file() {
    return file;
  }

  List<String> names() {
    return names;
  }

  /** Returns the name that the user gave for a role's column, if any. */
  @Nullable String chosen(Role role) {
    String name = options.column(role);
    return name == null || name.isEmpty() ? null : name;
  }

  /** Returns the position of a name, as written or else in any spelling, or -1. */
  int indexOf(String name) {
    int exact = names.indexOf(name);
    return exact >= 0 ? exact : keys.indexOf(Role.key(name));
  }

  /**
   * Returns the position of a role's column, or -1. A tie is an error only once it is asked for.
   */
  int indexOf(Role role) {
    List<Integer> found = candidates.getOrDefault(role, List.of());
    if (found.size() > 1 && role != Role.ID) {
      throw new TweetFileException(
          file,
          "the columns %s could each be the %s. Choose one with %s."
              .formatted(list(found.stream().map(names::get), " and "), role, role.flag()));
    }
    return found.isEmpty() ? -1 : found.get(0);
  }

  boolean has(Role role) {
    return !candidates.getOrDefault(role, List.of()).isEmpty();
  }

  /** Returns how many roles have a column, which tells a header from other lines. */
  int rolesFound() {
    return (int) Arrays.stream(Role.values()).filter(this::has).count();
  }

  String lacks(Role role) {
    String chosen = chosen(role);
    return chosen != null
        ? lacks(chosen)
        : "no %s column among %s. Name it with %s."
            .formatted(role, list(names.stream(), ", "), role.flag());
  }

  String lacks(String column) {
    return "no column %s among %s."
        .formatted(TweetFileException.quote(column), list(names.stream(), ", "));
  }

  private static String list(Stream<String> names, String separator) {
    return names.limit(40).map(TweetFileException::quote).collect(Collectors.joining(separator));
  }
}
