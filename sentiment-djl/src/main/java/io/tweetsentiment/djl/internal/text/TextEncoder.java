package io.tweetsentiment.djl.internal.text;

import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.preprocess.Normalizer;
import io.tweetsentiment.preprocess.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Turns a tweet of any length into tweet-sized windows of ids. Thread-safe. */
public record TextEncoder(Normalizer normalizer, Lexicon lexicon) {
  /** The most tokens in a window. Nearly every post of 280 characters has fewer. */
  public static final int WINDOW = 96;

  private static final Set<Prediction.Flag> EMPTY = Set.of(Prediction.Flag.EMPTY);
  private static final Set<Prediction.Flag> UNKNOWN = Set.of(Prediction.Flag.MOSTLY_UNKNOWN);

  /**
   * A tweet as a network reads it.
   *
   * @param windows none if the tweet is empty
   */
  public record Encoded(List<int[]> windows, Set<Prediction.Flag> flags) {}

  /** Encodes a tweet. Of a long one that names its topic, only the windows that name it count. */
  public Encoded encode(Tweet tweet) {
    List<Token> tokens = normalizer.tokens(tweet);
    if (tokens.isEmpty()) {
      return new Encoded(List.of(), EMPTY);
    }
    Set<Prediction.Flag> flags = isMostlyUnknown(tokens) ? UNKNOWN : Set.of();
    if (tokens.size() <= WINDOW) {
      return new Encoded(List.of(lexicon.ids(tweet, tokens)), flags);
    }
    List<List<Token>> windows = windows(tokens);
    List<List<Token>> onTopic = windows.stream().filter(TextEncoder::namesTopic).toList();
    return new Encoded(
        (onTopic.isEmpty() ? windows : onTopic).stream().map(w -> lexicon.ids(tweet, w)).toList(),
        flags);
  }

  /** Cuts after the last sentence that ends in a window's second half, or else at its end. */
  private static List<List<Token>> windows(List<Token> tokens) {
    List<List<Token>> windows = new ArrayList<>();
    int start = 0;
    while (tokens.size() - start > WINDOW) {
      int end = start + WINDOW;
      while (end > start + WINDOW / 2 && !endsSentence(tokens.get(end - 1))) {
        end--;
      }
      end = endsSentence(tokens.get(end - 1)) ? end : start + WINDOW;
      windows.add(tokens.subList(start, end));
      start = end;
    }
    windows.add(tokens.subList(start, tokens.size()));
    return windows;
  }

  private static boolean endsSentence(Token token) {
    return token.kind() == Token.Kind.PUNCTUATION && ".!?".indexOf(token.text().charAt(0)) >= 0;
  }

  private static boolean namesTopic(List<Token> window) {
    return window.stream().anyMatch(token -> token.kind() == Token.Kind.TOPIC);
  }

  private boolean isMostlyUnknown(List<Token> tokens) {
    int lead = 0;
    for (int i = 0; i < tokens.size() && lead < tokens.size() - i; i++) {
      Token token = tokens.get(i);
      if (token.kind() == Token.Kind.WORD) {
        lead += lexicon.knows(token.text()) ? 1 : -1;
      }
    }
    return lead < 0;
  }
}
