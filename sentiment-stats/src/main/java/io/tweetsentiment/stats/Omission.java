package io.tweetsentiment.stats;

import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.preprocess.Normalizer;
import io.tweetsentiment.preprocess.Preprocessing;
import io.tweetsentiment.preprocess.Token;
import java.util.ArrayList;
import java.util.List;

/**
 * A word of a text, and how to leave it out so that the others read as before.
 *
 * @param start where the word starts
 * @param end just after its end
 * @param cutFrom where the cut starts: before the word, if a hashtag's sign or underscore goes too
 * @param cutTo where the cut ends: at the hashtag's next part, if there is one
 * @param filler what keeps the two sides of the cut apart; never longer than the cut
 */
record Omission(int start, int end, int cutFrom, int cutTo, String filler) {
  private static final Normalizer NORMALIZER = new Normalizer(Preprocessing.STANDARD);

  /**
   * Returns a tweet's omissions in order. Mentions of the topic stay, since without them the
   * question would be another.
   */
  static List<Omission> of(Tweet tweet) {
    String text = tweet.text();
    List<Token> words = wholeWords(NORMALIZER.tokens(tweet));
    List<Omission> omissions = new ArrayList<>();
    boolean continuesHashtag = false;
    int previousEnd = 0;
    for (int i = 0; i < words.size(); i++) {
      Token word = words.get(i);
      boolean signed = word.start() > previousEnd && isSign(text, word.start() - 1);
      boolean inHashtag =
          isPart(word) && (continuesHashtag || signed || isSign(text, word.start()));
      int from = continuesHashtag ? previousEnd : word.start() - (signed ? 1 : 0);
      continuesHashtag = inHashtag && i + 1 < words.size() && joins(text, word, words.get(i + 1));
      if (word.kind() != Token.Kind.TOPIC) {
        int to = continuesHashtag ? words.get(i + 1).start() : word.end();
        omissions.add(
            new Omission(word.start(), word.end(), from, to, continuesHashtag ? "#" : " "));
      }
      previousEnd = word.end();
    }
    return omissions;
  }

  /** Returns a stretch of the text, which holds this word, without it. */
  String applyTo(String text, int from, int to) {
    return text.substring(from, cutFrom) + filler + text.substring(Math.min(cutTo, to), to);
  }

  /** Joins the halves of a contraction, and the tokens that one character expands to. */
  private static List<Token> wholeWords(List<Token> tokens) {
    List<Token> words = new ArrayList<>();
    for (Token token : tokens) {
      int last = words.size() - 1;
      if (last >= 0 && belongsTo(words.get(last), token)) {
        Token head = words.get(last);
        words.set(last, new Token(head.text(), head.kind(), head.start(), token.end()));
      } else {
        words.add(token);
      }
    }
    return words;
  }

  private static boolean belongsTo(Token head, Token token) {
    boolean clitic =
        token.kind() == Token.Kind.WORD
            && (token.text().startsWith("'") || token.text().equals("n't"));
    return token.start() < head.end() || (clitic && token.start() == head.end());
  }

  private static boolean joins(String text, Token part, Token next) {
    return isPart(next)
        && !isSign(text, next.start())
        && text.substring(part.end(), next.start()).chars().allMatch(c -> c == '_');
  }

  private static boolean isPart(Token token) {
    return token.kind() == Token.Kind.WORD
        || token.kind() == Token.Kind.NUMBER
        || token.kind() == Token.Kind.TOPIC;
  }

  private static boolean isSign(String text, int index) {
    return text.startsWith("#", index) || text.startsWith("＃", index);
  }
}
