package io.tweetsentiment.preprocess;

import org.apache.commons.text.translate.AggregateTranslator;
import org.apache.commons.text.translate.CharSequenceTranslator;
import org.apache.commons.text.translate.EntityArrays;
import org.apache.commons.text.translate.LookupTranslator;
import org.apache.commons.text.translate.NumericEntityUnescaper;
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
      String decoded = Html.UNESCAPE.translate(entity);
      return decoded.equals(entity) ? -1 : decoded.codePointAt(0);
    } catch (IllegalArgumentException beyondUnicode) {
      return -1;
    }
  }

  /** Not from StringEscapeUtils, which fails to load in a host with Commons Lang before 3.13. */
  private static final class Html {
    static final CharSequenceTranslator UNESCAPE =
        new AggregateTranslator(
            new LookupTranslator(EntityArrays.BASIC_UNESCAPE),
            new LookupTranslator(EntityArrays.ISO8859_1_UNESCAPE),
            new LookupTranslator(EntityArrays.HTML40_EXTENDED_UNESCAPE),
            new NumericEntityUnescaper());
  }
}
