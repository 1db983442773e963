package io.tweetsentiment.io;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What a column is for, with its usual names in order of preference. */
@SuppressWarnings("ImmutableEnumChecker") // the lists are unmodifiable
enum Role {
  ID("idstr", "tweetid", "statusid", "id", "postid", "textid"),
  TEXT(
      "text fulltext tweet tweettext posttext content tweetcontent rawcontent message body",
      "tweets post comment review sentence originaltweet sentimenttext"),
  TOPIC("topic", "brand entity"),
  LABEL("label sentiment polarity sentimentlabel gold goldlabel", "airlinesentiment"),
  TIME(
      "createdat datetime timestamp tweetdate tweetcreated tweetcreatedat postedat publishedat",
      "date created day",
      "time");

  private static final Pattern NOT_IN_KEY = Pattern.compile("[^\\p{L}\\p{N}]");

  private final List<List<String>> names;

  Role(String... equallyLikely) {
    names = Arrays.stream(equallyLikely).map(tier -> List.of(tier.split(" ", -1))).toList();
  }

  /** Returns a name less its letter case, spaces and punctuation. */
  static String key(String name) {
    return NOT_IN_KEY.matcher(name).replaceAll("").toLowerCase(Locale.ROOT);
  }

  /** Returns the positions of the keys that suit this role best. Several mean a tie. */
  List<Integer> candidates(List<String> keys) {
    boolean hasFullText = keys.contains("fulltext");
    for (List<String> tier : names) {
      List<Integer> found =
          IntStream.range(0, keys.size())
              .filter(i -> tier.contains(keys.get(i)))
              .filter(i -> !(hasFullText && keys.get(i).equals("text")))
              .boxed()
              .toList();
      if (!found.isEmpty()) {
        return found;
      }
    }
    return List.of();
  }

  String flag() {
    return "--" + this + "-column";
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
