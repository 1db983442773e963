package io.tweetsentiment.preprocess;

/**
 * A unit of text as a model reads it, and where it came from.
 *
 * <p>Tokens come in order and do not overlap, unless one character expands to several tokens, as
 * {@code ½} does: then each of them spans that character.
 *
 * @param text the normalized spelling; never empty, and without white space
 * @param kind what it was in the original
 * @param start the offset of its first UTF-16 unit in the original text
 * @param end the offset just after its last one
 */
public record Token(String text, Kind kind, int start, int end) {
  /** Stands for the tweet's topic. */
  public static final String TOPIC = "<topic>";

  /** Stands for a link. */
  public static final String URL = "<url>";

  /** Stands for a mention. */
  public static final String USER = "<user>";

  /** Stands for an e-mail address. */
  public static final String EMAIL = "<email>";

  /** What a token was in the original text. */
  public enum Kind {
    /** A word, a part of a contraction, or a hashtag or part of one. */
    WORD,
    /** A number, an ordinal, a time of day or an amount of money. */
    NUMBER,
    /** A punctuation mark, or a symbol that is no emoji. */
    PUNCTUATION,
    EMOJI,
    EMOTICON,
    URL,
    EMAIL,
    USER,
    /** A ticker symbol such as {@code $ZORB}. */
    CASHTAG,
    TOPIC
  }
}
