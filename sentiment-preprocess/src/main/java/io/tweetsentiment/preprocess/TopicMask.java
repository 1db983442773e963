package io.tweetsentiment.preprocess;

import io.tweetsentiment.preprocess.Lexeme.Shape;
import java.util.ArrayList;
import java.util.List;

/**
 * Replaces each mention of a topic by one lexeme.
 *
 * <p>A mention is a run of whole lexemes with the topic's {@link Outline}, and with no more breaks
 * than the topic has: "amy schumer" is in "#AmySchumer", but "USA" is not in "give us a call". The
 * search is Knuth, Morris and Pratt's, and a candidate is checked in constant time.
 */
final class TopicMask {
  /** A topic such as "#blacklivesmatter" hides its breaks; allow one for this many letters. */
  private static final int LETTERS_PER_WORD = 5;

  private final PlainText topic;
  private final List<Lexeme> parts;
  private final boolean literal;
  private final Outline wanted;
  private final int[] fallback;

  TopicMask(String topicText) {
    topic = new PlainText(topicText);
    parts = Scanner.scan(topic);
    boolean onlyPunctuation = true;
    for (Lexeme part : parts) {
      onlyPunctuation &= part.shape() == Shape.PUNCTUATION;
    }
    literal = onlyPunctuation;
    wanted = new Outline(topic, parts, literal);
    fallback = new int[wanted.length()];
    for (int i = 1; i < fallback.length; i++) {
      fallback[i] = advance(fallback[i - 1], wanted.symbol(i));
    }
  }

  List<Lexeme> apply(PlainText text, List<Lexeme> lexemes) {
    int size = wanted.length();
    if (size == 0) {
      return lexemes;
    }
    int allowedGaps = allowedGaps();
    Outline outline = new Outline(text, lexemes, literal);
    List<Lexeme> masked = new ArrayList<>(lexemes.size());
    int copied = 0;
    int matched = 0;
    for (int last = 0; last < outline.length(); last++) {
      matched = advance(matched, outline.symbol(last));
      if (matched < size) {
        continue;
      }
      int first = last + 1 - size;
      if (outline.isBoundary(first)
          && outline.isBoundary(last + 1)
          && outline.gaps(first, last) <= allowedGaps
          && outline.stops(first, last) <= wanted.stops(0, size - 1)) {
        int start = widenLeft(text, lexemes, outline.owner(first), copied);
        int end = widenRight(text, lexemes, outline.owner(last));
        masked.addAll(lexemes.subList(copied, start));
        masked.add(
            new Lexeme(Shape.TOPIC, lexemes.get(start).from(), lexemes.get(end).to(), false));
        copied = end + 1;
        matched = 0;
      } else {
        matched = fallback[size - 1];
      }
    }
    masked.addAll(lexemes.subList(copied, lexemes.size()));
    return masked;
  }

  private int advance(int matched, int symbol) {
    while (matched > 0 && wanted.symbol(matched) != symbol) {
      matched = fallback[matched - 1];
    }
    return wanted.symbol(matched) == symbol ? matched + 1 : 0;
  }

  private int allowedGaps() {
    int gaps = -1;
    for (Lexeme part : parts) {
      gaps += part.shape() == Shape.HASH ? 0 : 1;
      for (int i = part.from() + 1; i < part.to(); i++) {
        gaps += Scanner.startsPart(topic, part.from(), i) || topic.at(i) == '_' ? 1 : 0;
      }
    }
    Shape opening = parts.get(0).shape();
    boolean runTogether = opening == Shape.HASH || opening == Shape.USER;
    return runTogether ? Math.max(gaps, wanted.length() / LETTERS_PER_WORD) : gaps;
  }

  /** Takes in a hashtag's sign, and punctuation that opens the topic too, as in ".NET". */
  private int widenLeft(PlainText text, List<Lexeme> lexemes, int start, int limit) {
    if (start > limit && lexemes.get(start - 1).shape() == Shape.HASH) {
      start--;
    }
    int part = wanted.owner(0) - 1;
    while (part >= 0 && start > limit && isPart(part--, text, lexemes.get(start - 1))) {
      start--;
    }
    return start;
  }

  /** Takes in punctuation that closes the topic too, as in "Mamma Mia!". */
  private int widenRight(PlainText text, List<Lexeme> lexemes, int end) {
    int part = wanted.owner(wanted.length() - 1) + 1;
    while (part < parts.size()
        && end + 1 < lexemes.size()
        && isPart(part++, text, lexemes.get(end + 1))) {
      end++;
    }
    return end;
  }

  private boolean isPart(int index, PlainText text, Lexeme lexeme) {
    Lexeme part = parts.get(index);
    return lexeme.shape() == Shape.PUNCTUATION
        && lexeme.length() == part.length()
        && text.substring(lexeme.from(), lexeme.to())
            .equals(topic.substring(part.from(), part.to()));
  }
}
