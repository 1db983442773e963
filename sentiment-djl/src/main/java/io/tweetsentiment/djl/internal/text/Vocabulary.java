package io.tweetsentiment.djl.internal.text;

import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.preprocess.Token;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A lexicon of whole words, the most frequent first. */
public final class Vocabulary implements Lexicon {
  /** The entries that come before the words: padding, and what an unknown word is read as. */
  public static final List<String> RESERVED = List.of("<padding>", "<unknown>", Token.TOPIC);

  /** The id of a word that is not in the vocabulary. */
  public static final int UNKNOWN = 1;

  private static final int TOPIC = 2;

  private final List<String> entries;
  private final Map<String, Integer> ids;
  private final @Nullable Respeller respeller;

  /**
   * Creates a vocabulary.
   *
   * @param forgiving whether unknown words are respelt as known ones, and a topic that the text
   *     does not name is marked at its end
   */
  public Vocabulary(List<String> entries, boolean forgiving) {
    if (entries.size() < RESERVED.size() || !entries.subList(0, RESERVED.size()).equals(RESERVED)) {
      throw new IllegalArgumentException("A vocabulary starts with " + RESERVED + ".");
    }
    this.entries = List.copyOf(entries);
    ids = new HashMap<>(2 * entries.size());
    for (int id = UNKNOWN; id < entries.size(); id++) {
      ids.putIfAbsent(entries.get(id), id);
    }
    respeller = forgiving ? new Respeller(this.entries, ids) : null;
  }

  @Override
  public List<String> entries() {
    return entries;
  }

  @Override
  public int[] ids(Tweet tweet, List<Token> tokens) {
    int[] result = new int[tokens.size() + 1];
    int size = 0;
    boolean topicMissing = respeller != null && tweet.topic() != null;
    for (Token token : tokens) {
      Integer id = ids.get(token.text());
      if (id != null) {
        result[size++] = respeller == null ? id : respeller.unstretched(id, tweet.text(), token);
        topicMissing &= id != TOPIC;
      } else {
        int[] parts = idsOfUnlisted(token.text());
        result =
            parts.length > 1 ? Arrays.copyOf(result, result.length + parts.length - 1) : result;
        System.arraycopy(parts, 0, result, size, parts.length);
        size += parts.length;
      }
    }
    if (topicMissing) {
      result[size++] = TOPIC;
    }
    return Arrays.copyOf(result, size);
  }

  @Override
  public boolean knows(String word) {
    return ids.containsKey(word) || idsOfUnlisted(word)[0] != UNKNOWN;
  }

  /** Returns what a word outside the vocabulary is read as. The array must not be changed. */
  public int[] idsOfUnlisted(String word) {
    return respeller == null ? Respeller.NO_MATCH : respeller.respell(word);
  }
}
