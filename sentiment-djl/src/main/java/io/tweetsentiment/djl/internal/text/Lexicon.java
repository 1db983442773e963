package io.tweetsentiment.djl.internal.text;

import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.preprocess.Token;
import java.util.List;

/** Numbers tokens as rows of an embedding table. Id 0 is padding. Thread-safe. */
public interface Lexicon {
  /** Returns the name of each row, in order. None contains a line break. */
  List<String> entries();

  /** Returns the ids, at least one, of a stretch of a tweet's tokens. */
  int[] ids(Tweet tweet, List<Token> tokens);

  /** Returns whether a word means anything to the model. */
  boolean knows(String word);
}
