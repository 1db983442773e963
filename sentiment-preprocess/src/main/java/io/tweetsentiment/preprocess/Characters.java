package io.tweetsentiment.preprocess;

/** Classes of code points, with ASCII answered before the JDK's tables are asked. */
final class Characters {
  static final int JOINER = 0x200D;

  // Looking these up avoids branches that the processor cannot predict.
  private static final boolean[] ALPHANUMERIC = new boolean[0x80];
  private static final int[] LOWER = new int[0x80];

  static {
    for (int c = 0; c < 0x80; c++) {
      ALPHANUMERIC[c] = isAsciiLetter(c) || isDigit(c);
      LOWER[c] = Character.toLowerCase(c);
    }
  }

  private Characters() {}

  static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  static boolean isAsciiLetter(int c) {
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
  }

  static boolean isAsciiLetterOrDigit(int c) {
    return c < 0x80 && ALPHANUMERIC[c];
  }

  static boolean isLetter(int c) {
    return c < 0x80 ? isAsciiLetter(c) : !isEmoji(c) && Character.isLetterOrDigit(c);
  }

  static boolean isLetterOrDigit(int c) {
    return c < 0x80 ? ALPHANUMERIC[c] : isLetter(c);
  }

  static boolean isMark(int c) {
    if (c < 0x300) {
      return false;
    }
    int type = Character.getType(c);
    return type == Character.NON_SPACING_MARK
        || type == Character.COMBINING_SPACING_MARK
        || type == Character.ENCLOSING_MARK;
  }

  static boolean isOneOf(int c, String choices) {
    return choices.indexOf(c) >= 0;
  }

  static int lower(int c) {
    return c < 0x80 ? LOWER[c] : Character.toLowerCase(c);
  }

  /** Goes by whole blocks, so that an emoji newer than the JDK is still one. */
  static boolean isEmoji(int c) {
    if (c >= 0x1F000) {
      return c <= 0x1FAFF && !(c >= 0x1F100 && c <= 0x1F14F); // These are decorated letters.
    }
    if (c < 0x2122) {
      return c == '©' || c == '®';
    }
    return (c >= 0x2600 && c <= 0x27BF)
        || (c >= 0x2B00 && c <= 0x2B55)
        || (c >= 0x23E9 && c <= 0x23FA)
        || (c >= 0x2194 && c <= 0x2199)
        || (c >= 0x25FB && c <= 0x25FE)
        || (c <= 0x3299 && isOneOf(c, "™ℹ↩↪⌚⌛⌨⏏Ⓜ▪▫▶◀⤴⤵〰〽㊗㊙"));
  }

  /** Tells whether this is one of the two letters of a country's flag. */
  static boolean isRegionalIndicator(int c) {
    return c >= 0x1F1E6 && c <= 0x1F1FF;
  }

  /** Tells whether this is one of the hidden letters that make a black flag that of a region. */
  static boolean isFlagTag(int c) {
    return c >= 0xE0020 && c <= 0xE007F;
  }
}
