package io.tweetsentiment.preprocess;

import static io.tweetsentiment.preprocess.Characters.isAsciiLetter;
import static io.tweetsentiment.preprocess.Characters.isAsciiLetterOrDigit;
import static io.tweetsentiment.preprocess.Characters.isDigit;
import static io.tweetsentiment.preprocess.Characters.isEmoji;
import static io.tweetsentiment.preprocess.Characters.isFlagTag;
import static io.tweetsentiment.preprocess.Characters.isLetter;
import static io.tweetsentiment.preprocess.Characters.isLetterOrDigit;
import static io.tweetsentiment.preprocess.Characters.isMark;
import static io.tweetsentiment.preprocess.Characters.isOneOf;
import static io.tweetsentiment.preprocess.Characters.lower;

import io.tweetsentiment.preprocess.Emoticons.Emoticon;
import io.tweetsentiment.preprocess.Lexeme.Shape;
import java.util.ArrayList;
import java.util.List;

/**
 * Cuts a text into lexemes, from left to right in linear time. It takes no options, so a topic is
 * found in the same places under every preprocessing.
 *
 * <p>Each step starts at an index, adds what it finds, and returns the index to go on from.
 */
final class Scanner {
  private static final int LONGEST_CASHTAG = 6;

  private final PlainText text;
  private final Addresses addresses;
  private final List<Lexeme> lexemes;

  private Scanner(PlainText text) {
    this.text = text;
    this.addresses = new Addresses(text);
    this.lexemes = new ArrayList<>(text.length() / 4 + 4);
  }

  static List<Lexeme> scan(PlainText text) {
    Scanner scanner = new Scanner(text);
    int i = 0;
    while (i < text.length()) {
      i = text.at(i) == ' ' ? i + 1 : scanner.next(i);
    }
    return scanner.lexemes;
  }

  private int next(int from) {
    int c = text.at(from);
    Emoticon emoticon = Emoticons.at(text, from);
    if (emoticon != null) {
      return add(Shape.EMOTICON, from, emoticon.end());
    }
    if (isLetterOrDigit(c)) {
      return alphanumeric(from);
    }
    if (isEmoji(c)) {
      return add(Shape.EMOJI, from, Emoji.end(text, from));
    }
    if (c == Characters.JOINER || isFlagTag(c) || isMark(c)) {
      return from + 1;
    }
    int end =
        switch (c) {
          case '@' -> mention(from);
          case '#' -> hashtag(from);
          case '$', '£', '€', '¥', '₹', '₦' -> money(from);
          case '\'' -> clitic(from);
          default -> from;
        };
    return end > from ? end : punctuation(from);
  }

  private int alphanumeric(int from) {
    int end = endOfLetters(from);
    if (text.at(end) != ' ') {
      Lexeme address = addresses.at(from);
      if (address != null) {
        lexemes.add(address);
        return address.to();
      }
    }
    if (isDigit(text.at(from))) {
      return number(from, end);
    }
    if (end == from + 1 && isInitial(end + 1)) {
      while (isInitial(end + 1)) {
        end += 2;
      }
      boolean lastDot = text.at(end) == '.' && text.at(end + 1) != '.';
      return add(Shape.WORD, from, lastDot ? end + 1 : end);
    }
    return add(Shape.WORD, from, endOfWord(from, end));
  }

  /** Tells whether a lone letter follows a dot, as in "U.S.". */
  private boolean isInitial(int at) {
    return text.at(at - 1) == '.'
        && isAsciiLetter(text.at(at))
        && !isLetterOrDigit(text.at(at + 1))
        && text.at(at + 1) != '\'';
  }

  private int endOfLetters(int from) {
    int end = from;
    for (int c = text.at(end); isLetterOrDigit(c) || isMark(c); c = text.at(end)) {
      end++;
    }
    return end;
  }

  /** Goes on over the apostrophe of "don't" and the stars of "cr*p", but not over a clitic. */
  private int endOfWord(int from, int endOfFirstLetters) {
    int end = endOfFirstLetters;
    while (text.at(end) == '*' || (text.at(end) == '\'' && endOfClitic(end) == end)) {
      int rest = text.at(end) == '*' ? text.endOfRun(end) : end + 1;
      if (!isLetter(text.at(rest))) {
        break;
      }
      end = endOfLetters(rest);
    }
    return addresses.beforeScheme(from + 1, end);
  }

  private int endOfClitic(int apostrophe) {
    int at = apostrophe + 1;
    int end = apostrophe;
    if (isOneOf(lower(text.at(at)), "sdm")) {
      end = at + 1;
    } else if (text.has(at, "ll") || text.has(at, "re") || text.has(at, "ve")) {
      end = at + 2;
    }
    return isLetterOrDigit(text.at(end)) ? apostrophe : end;
  }

  private int clitic(int from) {
    int end = endOfClitic(from);
    boolean quotedLetter = text.at(from - 1) == ' ' && text.at(end) == '\'';
    return end == from || quotedLetter ? from : add(Shape.CLITIC, from, end);
  }

  private int number(int from, int endOfLetters) {
    int end = endOfNumber(from);
    if (endOfLetters == end + 2 && isOrdinalSuffix(end)) {
      return add(Shape.ORDINAL, from, endOfLetters);
    }
    if ((text.has(end, "am") || text.has(end, "pm")) && !isLetterOrDigit(text.at(end + 2))) {
      return add(Shape.TIME, from, end + 2);
    }
    if (end == from + 1 && endOfLetters > end) { // "2day", "4ever", "3d"
      return add(Shape.WORD, from, endOfWord(from, endOfLetters));
    }
    return add(end - from > 3 && text.at(end - 3) == ':' ? Shape.TIME : Shape.NUMBER, from, end);
  }

  private int endOfNumber(int from) {
    int end = from;
    while (isDigit(text.at(end)) || (isOneOf(text.at(end), ".,:") && isDigit(text.at(end + 1)))) {
      end++;
    }
    return end;
  }

  private boolean isOrdinalSuffix(int at) {
    return text.has(at, "th") || text.has(at, "st") || text.has(at, "nd") || text.has(at, "rd");
  }

  private int money(int from) {
    if (isDigit(text.at(from + 1))) {
      return add(Shape.AMOUNT, from, endOfNumber(from + 1));
    }
    if (text.at(from) != '$' || isLetterOrDigit(text.at(from - 1))) {
      return from;
    }
    int end = addresses.beforeScheme(from + 1, endOfLetters(from + 1));
    boolean ticker = isAsciiLetter(text.at(from + 1)) && end > from + 1;
    return ticker && end - from - 1 <= LONGEST_CASHTAG ? add(Shape.CASHTAG, from, end) : from;
  }

  private int mention(int from) {
    int end = from + 1;
    while (isAsciiLetterOrDigit(text.at(end)) || text.at(end) == '_') {
      end++;
    }
    end = addresses.beforeScheme(from + 1, end);
    int shortest = isLetter(text.at(from - 1)) ? 4 : 1; // "cr@p" mentions nobody.
    return end - from > shortest ? add(Shape.USER, from, end) : from;
  }

  private int hashtag(int from) {
    int end = from + 1;
    while (isLetterOrDigit(text.at(end))) {
      end = endOfWord(end, endOfLetters(end));
      if (text.at(end) != '_' || !isLetterOrDigit(text.at(end + 1))) {
        break;
      }
      end++;
    }
    end = addresses.beforeScheme(from + 1, end);
    if (endOfNumber(from + 1) >= end) {
      return from;
    }
    int start = add(Shape.HASH, from, from + 1);
    for (int i = start + 1; i <= end; i++) {
      if (i == end || text.at(i) == '_' || (i > start && startsPart(text, start, i))) {
        if (i > start) {
          lexemes.add(
              new Lexeme(isDigit(text.at(start)) ? Shape.NUMBER : Shape.WORD, start, i, true));
        }
        start = text.at(i) == '_' ? i + 1 : i;
      }
    }
    return end;
  }

  /** Tells whether a change of case, or to or from digits, ends the part that began at start. */
  static boolean startsPart(PlainText text, int start, int at) {
    int before = text.at(at - 1);
    int c = text.at(at);
    if (isDigit(before) != isDigit(c)) {
      return true;
    }
    if (!Character.isUpperCase(c)) {
      return false;
    }
    if (Character.isLowerCase(before)) {
      return at > start + 1; // "iPhone" is one word.
    }
    // "DVDs" is one word, but "NYCIsBig" is three.
    boolean plural = c != 'I' && text.at(at + 1) == 's' && !Character.isLowerCase(text.at(at + 2));
    return Character.isUpperCase(before) && Character.isLowerCase(text.at(at + 1)) && !plural;
  }

  private int punctuation(int from) {
    int c = text.at(from);
    int end = text.endOfRun(from);
    if (c == '!' || c == '?') {
      while (text.at(end) == '!' || text.at(end) == '?') {
        end++;
      }
    } else if (end > from + 1 && opensSomething(end - 1)) {
      end--;
    }
    return add(Shape.PUNCTUATION, from, end);
  }

  /** Tells whether the last mark of a run belongs to what follows, as in {@code ##tag}. */
  private boolean opensSomething(int at) {
    return (isOneOf(text.at(at), "@#$") && isLetterOrDigit(text.at(at + 1)))
        || Emoticons.at(text, at) != null;
  }

  private int add(Shape shape, int from, int to) {
    lexemes.add(new Lexeme(shape, from, to, false));
    return to;
  }
}
