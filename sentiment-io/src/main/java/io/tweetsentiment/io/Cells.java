package io.tweetsentiment.io;

/** Spells values for output, whatever the locale. */
public final class Cells {
  /** Enough that five rounded probabilities still sum to 1 within a millionth. */
  static final int DECIMALS = 7;

  private static final long[] POWERS = {1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000};
  private static final char CONTROL_PICTURES = 0x2400;

  private Cells() {}

  /** Returns a number with 1 to 7 decimals, many times faster than a formatter. */
  public static String fixed(double value, int decimals) {
    if (!(Math.abs(value) < 1e11)) {
      return Double.toString(value);
    }
    long unit = POWERS[decimals];
    long scaled = Math.round(Math.abs(value) * unit);
    StringBuilder text =
        new StringBuilder(value < 0 && scaled > 0 ? "-" : "").append(scaled / unit);
    int point = text.length();
    text.append(unit + scaled % unit).setCharAt(point, '.');
    return text.toString();
  }

  /** Returns a number with its sign and two decimals. */
  public static String signed(double value) {
    String text = fixed(value, 2);
    return text.startsWith("-") ? text : "+" + text;
  }

  /** Returns a text on one line, with nothing in it that a terminal would obey. */
  public static String printable(String text) {
    String line = visible(text).replace('\n', ' ').replace('\t', ' ');
    return line.chars().anyMatch(Cells::reorders) ? withoutReordering(line) : line;
  }

  /** Replaces control characters, other than tabs and line feeds, by their symbols. */
  static String visible(String text) {
    char[] changed = null;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (Character.isISOControl(c) && c != '\n' && c != '\t') {
        changed = changed == null ? text.toCharArray() : changed;
        changed[i] = c < ' ' ? (char) (CONTROL_PICTURES + c) : '\uFFFD';
      }
    }
    return changed == null ? text : new String(changed);
  }

  private static String withoutReordering(String text) {
    StringBuilder kept = new StringBuilder();
    text.codePoints().filter(c -> !reorders(c)).forEach(kept::appendCodePoint);
    return kept.toString();
  }

  /** Returns whether a character overrides the direction of the text after it. */
  private static boolean reorders(int c) {
    return (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
  }
}
