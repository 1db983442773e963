package io.tweetsentiment.preprocess;

/**
 * The smallest piece of a {@link PlainText} that any preprocessing tells apart.
 *
 * @param from the index of its first code point
 * @param to the index after its last
 * @param inHashtag whether it is one of the parts that follow a {@link Shape#HASH}
 */
record Lexeme(Shape shape, int from, int to, boolean inHashtag) {
  enum Shape {
    WORD,
    /** The end of a contraction or a possessive: 's, 'd, 'm, 'll, 're or 've. */
    CLITIC,
    /** The sign that opens a hashtag. */
    HASH,
    NUMBER,
    ORDINAL,
    TIME,
    AMOUNT,
    CASHTAG,
    /** A run of one mark, or of {@code !} and {@code ?}. */
    PUNCTUATION,
    EMOJI,
    EMOTICON,
    URL,
    EMAIL,
    USER,
    TOPIC
  }

  int length() {
    return to - from;
  }
}
