package io.tweetsentiment.preprocess;

import java.util.Objects;

/**
 * How a {@link Normalizer} spells a text. A model stores the options that it was trained with.
 * Every choice decodes HTML entities, applies NFKC, drops invisible characters and lower-cases.
 *
 * @param maskTopic whether each mention of the tweet's topic becomes {@link Token#TOPIC}
 * @param placeholders whether links, e-mail addresses and mentions become {@link Token#URL}, {@link
 *     Token#EMAIL} and {@link Token#USER}; otherwise they are dropped
 * @param hashtags what becomes of a hashtag
 * @param punctuation which punctuation stays
 * @param keepEmoticons whether emoticons such as {@code :-)} stay; emoji always do
 * @param longestRun the most times that a character may repeat within a token, or 0 for no limit
 * @param splitContractions whether {@code don't} and {@code dont} become {@code do n't}
 * @param foldVariants whether numbers, cashtags, emoticons, laughter and runs of punctuation take
 *     one canonical form each
 */
public record Preprocessing(
    boolean maskTopic,
    boolean placeholders,
    Hashtags hashtags,
    Punctuation punctuation,
    boolean keepEmoticons,
    int longestRun,
    boolean splitContractions,
    boolean foldVariants) {

  /** For today's tweets: keeps everything that carries sentiment, in one spelling. */
  public static final Preprocessing STANDARD =
      new Preprocessing(true, true, Hashtags.SPLIT, Punctuation.KEEP, true, 2, true, true);

  /** After Stojanovski, Strezoski, Madjarov and Dimitrovski (2016). */
  public static final Preprocessing FINKI =
      new Preprocessing(true, false, Hashtags.KEEP, Punctuation.EXPRESSIVE, true, 3, false, false);

  /** After Yadav (2016). */
  public static final Preprocessing STACKED_GRU =
      new Preprocessing(false, true, Hashtags.STRIP, Punctuation.DROP, false, 0, false, false);

  /** For the network of Müller, Huonder, Deriu and Cieliebak (2017). */
  public static final Preprocessing TWO_LAYER_CNN =
      new Preprocessing(true, true, Hashtags.STRIP, Punctuation.KEEP, true, 0, false, false);

  /** What becomes of {@code #WasteOfMoney}. */
  public enum Hashtags {
    /** {@code #wasteofmoney}. */
    KEEP,
    /** {@code wasteofmoney}. */
    STRIP,
    /** {@code waste of money}. */
    SPLIT
  }

  /** Which punctuation marks and symbols stay, between words and inside them. */
  public enum Punctuation {
    /** All. */
    KEEP,
    /** Only {@code !} and {@code ?}. */
    EXPRESSIVE,
    /** None. */
    DROP
  }

  /**
   * Creates the options.
   *
   * @throws IllegalArgumentException if {@code longestRun} is negative
   */
  public Preprocessing {
    Objects.requireNonNull(hashtags, "hashtags");
    Objects.requireNonNull(punctuation, "punctuation");
    if (longestRun < 0) {
      throw new IllegalArgumentException(
          "longestRun is " + longestRun + ". It must be positive, or 0 for no limit.");
    }
  }
}
