package io.tweetsentiment.preprocess;

import static io.tweetsentiment.preprocess.Characters.isOneOf;

import io.tweetsentiment.preprocess.Lexeme.Shape;
import java.text.Normalizer.Form;
import java.util.List;

/**
 * What is compared when a topic is looked for: the letters, digits and symbols of a text, without
 * case, accents, spaces or ordinary punctuation, and a count of what stood between them.
 */
final class Outline {
  private static final String SEPARATORS = "-_./'&,:;!?\"()@";

  private final int[] symbols;
  private final int[] owners;
  private final int[] gaps;
  private final int[] stops;
  private int length;

  /** Outlines a text. If {@code literal}, all punctuation counts as symbols. */
  Outline(PlainText text, List<Lexeme> lexemes, boolean literal) {
    symbols = new int[text.length()];
    owners = new int[text.length()];
    gaps = new int[lexemes.size()];
    stops = new int[lexemes.size()];
    int gapCount = 0;
    int stopCount = 0;
    for (int index = 0; index < lexemes.size(); index++) {
      Lexeme lexeme = lexemes.get(index);
      if (length > 0 && isStop(text, lexemes.get(index - 1), lexeme)) {
        stopCount++;
      }
      int before = length;
      add(text, lexeme, index, literal);
      if (before > 0 && length > before && isGap(text, lexemes.get(owners[before - 1]), lexeme)) {
        gapCount++;
      }
      gaps[index] = gapCount;
      stops[index] = stopCount;
    }
  }

  int length() {
    return length;
  }

  int symbol(int at) {
    return symbols[at];
  }

  /** Returns the index of the lexeme that a symbol is from. */
  int owner(int at) {
    return owners[at];
  }

  /** Tells whether no lexeme has symbols on both sides of the place just before this one. */
  boolean isBoundary(int at) {
    return at == 0 || at == length || owners[at - 1] != owners[at];
  }

  /** Counts the breaks between words from one symbol to another, both included. */
  int gaps(int first, int last) {
    return gaps[owners[last]] - gaps[owners[first]];
  }

  /** Counts the ends of clauses from one symbol to another, both included. */
  int stops(int first, int last) {
    return stops[owners[last]] - stops[owners[first]];
  }

  private void add(PlainText text, Lexeme lexeme, int index, boolean literal) {
    Shape shape = lexeme.shape();
    boolean whole = literal || shape == Shape.NUMBER || shape == Shape.EMOTICON;
    int from = shape == Shape.HASH || shape == Shape.CASHTAG ? lexeme.from() + 1 : lexeme.from();
    for (int i = from; i < lexeme.to(); i++) {
      int c = Characters.lower(text.at(i));
      if (Characters.isAsciiLetterOrDigit(c) || whole || !isOneOf(c, SEPARATORS)) {
        symbols[length] = c >= 0xC0 && c < 0x250 ? withoutAccent(c) : c;
        owners[length++] = index;
      }
    }
  }

  private static int withoutAccent(int latinLetter) {
    return java.text.Normalizer.normalize(Character.toString(latinLetter), Form.NFD).charAt(0);
  }

  /** "Wal-Mart" and "McDonald's" are one word each; "she'll" is two. */
  private static boolean isGap(PlainText text, Lexeme before, Lexeme after) {
    if (after.shape() == Shape.CLITIC) {
      return !text.has(after.from(), "'s");
    }
    int distance = after.from() - before.to();
    return distance > 1 || (distance == 1 && !isOneOf(text.at(before.to()), "-_"));
  }

  /** The dot of "Mr. Robot" or "George W. Bush" ends nothing. */
  private static boolean isStop(PlainText text, Lexeme before, Lexeme lexeme) {
    int c = text.at(lexeme.from());
    return lexeme.shape() == Shape.PUNCTUATION
        && (c == '.' ? before.length() > 2 && text.at(lexeme.to()) == ' ' : isOneOf(c, ",;!?"));
  }
}
