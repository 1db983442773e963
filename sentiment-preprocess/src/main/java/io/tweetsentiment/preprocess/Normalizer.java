package io.tweetsentiment.preprocess;

import io.tweetsentiment.api.Tweet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/**
 * Turns tweets into the tokens that a model reads. Immutable and thread-safe. Time is linear in the
 * lengths of the text and the topic, and the default locale plays no part.
 */
public final class Normalizer {
  private final Preprocessing preprocessing;

  /** Creates a normalizer, usually for {@link Preprocessing#STANDARD}. */
  public Normalizer(Preprocessing preprocessing) {
    this.preprocessing = Objects.requireNonNull(preprocessing, "preprocessing");
  }

  /** Returns a tweet's tokens in order; none if it has only blank or invisible characters. */
  public List<Token> tokens(Tweet tweet) {
    PlainText text = new PlainText(tweet.text());
    List<Lexeme> lexemes = Scanner.scan(text);
    String topic = tweet.topic();
    if (topic != null && preprocessing.maskTopic()) {
      lexemes = new TopicMask(topic).apply(text, lexemes);
    }
    return Collections.unmodifiableList(Speller.spell(preprocessing, text, lexemes));
  }

  /** Returns the texts of a tweet's {@link #tokens}. */
  public List<String> words(Tweet tweet) {
    List<Token> tokens = tokens(tweet);
    List<String> words = new ArrayList<>(tokens.size());
    for (Token token : tokens) {
      words.add(token.text());
    }
    return Collections.unmodifiableList(words);
  }

  /**
   * Tells whether a text mentions a topic, which is when masking would replace some of it.
   *
   * <p>A topic matches whole words, hashtags, parts of CamelCase hashtags and mentions, whatever
   * their case, accents and spacing. It is plain text, never a pattern. A blank one matches
   * nothing.
   */
  public static boolean mentions(String text, String topic) {
    PlainText plain = new PlainText(text);
    return new TopicMask(topic)
        .apply(plain, Scanner.scan(plain)).stream()
            .anyMatch(lexeme -> lexeme.shape() == Lexeme.Shape.TOPIC);
  }
}
