package io.tweetsentiment.preprocess;

import static io.tweetsentiment.preprocess.Characters.isOneOf;

import io.tweetsentiment.preprocess.Contractions.Contraction;
import io.tweetsentiment.preprocess.Lexeme.Shape;
import io.tweetsentiment.preprocess.Preprocessing.Hashtags;
import io.tweetsentiment.preprocess.Preprocessing.Punctuation;
import io.tweetsentiment.preprocess.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Turns the lexemes of one text into the tokens that a {@link Preprocessing} asks for. */
final class Speller {
  private final Preprocessing options;
  private final PlainText text;
  private final List<Token> tokens;
  private int[] letters = new int[32];

  private Speller(Preprocessing options, PlainText text, int expected) {
    this.options = options;
    this.text = text;
    this.tokens = new ArrayList<>(expected + 2);
  }

  static List<Token> spell(Preprocessing options, PlainText text, List<Lexeme> lexemes) {
    Speller speller = new Speller(options, text, lexemes.size());
    int next = 0;
    while (next < lexemes.size()) {
      Lexeme first = lexemes.get(next++);
      Lexeme last = first;
      while (next < lexemes.size() && speller.staysJoined(last, lexemes.get(next))) {
        last = lexemes.get(next++);
      }
      if (last.to() == first.to()) {
        speller.add(first);
      } else {
        boolean strip = first.shape() == Shape.HASH && options.hashtags() == Hashtags.STRIP;
        speller.addWord(strip ? first.to() : first.from(), last.to());
      }
    }
    return speller.tokens;
  }

  /** Returns the canonical spelling of an emoji or an emoticon. */
  static String canonicalMark(PlainText text, Lexeme mark) {
    return mark.shape() == Shape.EMOJI
        ? Emoji.spell(text, mark)
        : Objects.requireNonNull(Emoticons.at(text, mark.from())).canonical();
  }

  private boolean staysJoined(Lexeme before, Lexeme after) {
    if (after.inHashtag()) {
      return options.hashtags() != Hashtags.SPLIT && before.shape() != Shape.TOPIC;
    }
    return after.shape() == Shape.CLITIC
        && !options.splitContractions()
        && before.shape() == Shape.WORD
        && before.to() == after.from();
  }

  private void add(Lexeme lexeme) {
    int from = lexeme.from();
    int to = lexeme.to();
    switch (lexeme.shape()) {
      case WORD, CLITIC -> addWord(from, to);
      case HASH -> {} // The sign of a hashtag that is split says nothing.
      case NUMBER -> add(isRating(lexeme) ? "" : "<number>", Kind.NUMBER, lexeme);
      case ORDINAL -> add(lexeme.length() == 3 ? "" : "<ordinal>", Kind.NUMBER, lexeme);
      case TIME -> add("<time>", Kind.NUMBER, lexeme);
      case AMOUNT -> add("<amount>", Kind.NUMBER, lexeme);
      case CASHTAG -> add("<cashtag>", Kind.CASHTAG, lexeme);
      case PUNCTUATION -> addPunctuation(lexeme);
      case EMOJI -> emit(canonicalMark(text, lexeme), Kind.EMOJI, from, to);
      case EMOTICON -> {
        if (options.keepEmoticons()) {
          add(canonicalMark(text, lexeme), Kind.EMOTICON, lexeme);
        }
      }
      case URL -> addPlaceholder(Token.URL, Kind.URL, lexeme);
      case EMAIL -> addPlaceholder(Token.EMAIL, Kind.EMAIL, lexeme);
      case USER -> addPlaceholder(Token.USER, Kind.USER, lexeme);
      case TOPIC -> emit(Token.TOPIC, Kind.TOPIC, from, to);
    }
  }

  /** Adds the canonical form if variants are folded and there is one, otherwise what was typed. */
  private void add(String canonical, Kind kind, Lexeme lexeme) {
    String spelling = canonical;
    if (!options.foldVariants() || canonical.isEmpty()) {
      boolean signed = lexeme.shape() == Shape.AMOUNT || lexeme.shape() == Shape.CASHTAG;
      int skip = signed && options.punctuation() != Punctuation.KEEP ? 1 : 0;
      spelling = typed(lexeme.from() + skip, lexeme.to(), false);
    }
    emit(spelling, kind, lexeme.from(), lexeme.to());
  }

  /** 0 to 10 and 100 carry opinions: "1 star", "10/10", "100%". */
  private boolean isRating(Lexeme number) {
    return number.length() == 1
        || (number.length() == 2 && text.has(number.from(), "10"))
        || (number.length() == 3 && text.has(number.from(), "100"));
  }

  private void addPlaceholder(String placeholder, Kind kind, Lexeme lexeme) {
    if (options.placeholders()) {
      emit(placeholder, kind, lexeme.from(), lexeme.to());
    }
  }

  private void addWord(int from, int to) {
    String word = typed(from, to, options.punctuation() != Punctuation.KEEP);
    Contraction parts = options.splitContractions() ? Contractions.split(word) : null;
    if (parts == null) {
      emit(word, Kind.WORD, from, to);
    } else {
      emit(parts.head(), Kind.WORD, from, to - parts.typedTail());
      emit(parts.tail(), Kind.WORD, to - parts.typedTail(), to);
    }
  }

  private void addPunctuation(Lexeme run) {
    int mark = text.at(run.from());
    boolean expressive = mark == '!' || mark == '?';
    if (options.punctuation() == Punctuation.DROP
        || (options.punctuation() == Punctuation.EXPRESSIVE && !expressive)) {
      return;
    }
    String canonical;
    if (run.length() == 1) {
      canonical = Character.toString(mark);
    } else if (text.endOfRun(run.from()) < run.to()) {
      canonical = "?!";
    } else {
      canonical =
          switch (mark) {
            case '!' -> "!!";
            case '?' -> "??";
            case '.' -> "...";
            case '\'' -> "\"";
            default -> Character.toString(mark);
          };
    }
    add(canonical, Kind.PUNCTUATION, run);
  }

  /** Returns a span in lower case with its repeats cut, and if {@code bare} without punctuation. */
  private String typed(int from, int to, boolean bare) {
    if (letters.length < to - from) {
      letters = new int[to - from];
    }
    boolean repeats = options.longestRun() == 1;
    int previous = -1;
    int beforePrevious = -1;
    for (int i = from; i < to; i++) {
      int c = Characters.lower(text.at(i));
      letters[i - from] = c;
      repeats |= c == beforePrevious;
      beforePrevious = previous;
      previous = c;
    }
    return new String(letters, 0, repeats || bare ? shorten(to - from, bare) : to - from);
  }

  /** Shortens the letters in place, and returns how many remain. */
  private int shorten(int typed, boolean bare) {
    int length = 0;
    int run = 0;
    for (int i = 0; i < typed; i++) {
      int c = letters[i];
      if (bare && isOneOf(c, "'*.")) {
        continue;
      }
      run = length > 0 && letters[length - 1] == c ? run + 1 : 1;
      // "kkk" and "iii" are not a longer "kk" and "ii".
      boolean tripled = options.foldVariants() && run == 3 && length == 2 && typed == 3;
      if (options.longestRun() == 0 || run <= options.longestRun() || tripled) {
        letters[length++] = c;
        if (options.foldVariants() && run == 1 && endsInThreePairs(length)) {
          length -= 2;
        }
      }
    }
    return length;
  }

  /** As in "hahaha". */
  private boolean endsInThreePairs(int length) {
    return length >= 6
        && letters[length - 1] == letters[length - 3]
        && letters[length - 2] == letters[length - 4]
        && letters[length - 3] == letters[length - 5]
        && letters[length - 4] == letters[length - 6];
  }

  private void emit(String spelling, Kind kind, int from, int to) {
    tokens.add(new Token(spelling, kind, text.originalStart(from), text.originalEnd(to)));
  }
}
