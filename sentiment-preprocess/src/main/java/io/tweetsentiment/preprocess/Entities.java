package io.tweetsentiment.preprocess;

import org.apache.commons.text.StringEscapeUtils;
import org.jspecify.annotations.Nullable;

/** Reads HTML entities one at a time, so that each keeps its place in the text. */
final class Entities {
  private static final int LONGEST_NAME = 8;

  /** The character that an entity stands for, and the offset just after the entity. */
  record Entity(int codePoint, int end) {}

  private Entities() {}

  /** Reads the entity whose name starts at an offset, which is just after an ampersand. */
  static @Nullable Entity read(String text, int from) {
    int limit = Math.min(text.length(), from + LONGEST_NAME + 1);
    for (int i = from; i < limit; i++) {
      char c = text.charAt(i);
      if (c == ';') {
        int codePoint = decode(text.substring(from, i));
        return codePoint < 0 ? null : new Entity(codePoint, i + 1);
      }
      if (c != '#' && !Characters.isAsciiLetterOrDigit(c)) {
        break;
      }
    }
    return null;
  }

  // Tweets rarely have any but the first few, which so spare loading the full tables.
  private static int decode(String name) {
    return switch (name) {
      case "amp" -> '&';
      case "lt" -> '<';
      case "gt" -> '>';
      case "quot" -> '"';
      case "apos" -> '\'';
      default -> lookUp("&" + name + ";");
    };
  }

  private static int lookUp(String entity) {
    try {
      String decoded = StringEscapeUtils.unescapeHtml4(entity);
      return decoded.equals(entity) ? -1 : decoded.codePointAt(0);
    } catch (IllegalArgumentException beyondUnicode) {
      return -1;
    }
  }
}
