package io.tweetsentiment.djl.vectors;

import java.util.Arrays;
import java.util.regex.Pattern;

/** The fields of one line of a vector file at a time, found without being copied or parsed. */
final class Fields {
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?+(?:\\d++\\.?+\\d*+|\\.\\d++)(?:[eE][-+]?+\\d++)?+");

  private String line = "";

  /** The start and the end of each field in turn. */
  private int[] edges = new int[8];

  private int count;

  /** Tells whether a word, written before its numbers, would be read back as it is. */
  static boolean isWord(String word) {
    Fields fields = new Fields();
    fields.split(word);
    return fields.count() > 0
        && word.lines().allMatch(word::equals)
        && fields.first(fields.count()).equals(word)
        && !fields.anyNumber(1, fields.count());
  }

  /** Only spaces and tabs separate: published files have other blanks as words. */
  void split(String text) {
    line = text;
    if (edges.length < text.length() + 2) {
      edges = Arrays.copyOf(edges, 2 * text.length() + 2);
    }
    int found = 0;
    int inField = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      int solid = c == ' ' || c == '\t' ? 0 : 1;
      edges[found] = i;
      found += solid ^ inField;
      inField = solid;
    }
    edges[found] = text.length();
    count = (found + 1) / 2;
  }

  int count() {
    return count;
  }

  String get(int index) {
    return line.substring(edges[2 * index], edges[2 * index + 1]);
  }

  /** Returns the first few fields with the blanks between them. */
  String first(int fields) {
    return line.substring(edges[0], edges[2 * fields - 1]);
  }

  boolean isNumber(int index) {
    return NUMBER.matcher(get(index)).matches();
  }

  boolean anyNumber(int from, int to) {
    for (int i = from; i < to; i++) {
      if (isNumber(i)) {
        return true;
      }
    }
    return false;
  }
}
