package io.tweetsentiment.preprocess;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Splits negative contractions, and others typed without their apostrophe. Those that are words in
 * their own right ("its", "ill", "well", "were") are left alone, except "cant" and "wont".
 */
final class Contractions {
  private static final String NOT = "n't";
  private static final Map<String, Contraction> KNOWN = known();

  /** The two tokens of a contraction, and how many typed characters belong to the second. */
  record Contraction(String head, String tail, int typedTail) {}

  private Contractions() {}

  /** Returns the parts of a lower-case word, if it is a contraction. */
  static @Nullable Contraction split(String word) {
    Contraction known = KNOWN.get(word);
    if (known == null && word.length() > NOT.length() && word.endsWith(NOT)) {
      return new Contraction(word.substring(0, word.length() - NOT.length()), NOT, NOT.length());
    }
    return known;
  }

  private static Map<String, Contraction> known() {
    Map<String, Contraction> known = new HashMap<>(256);
    add(known, NOT, "do does did is are was were has have had could would should must need ai");
    add(known, "'m", "i");
    add(known, "'s", "that what there he she who here where");
    add(known, "'re", "you they");
    add(known, "'ve", "i you we they could would should");
    add(known, "'ll", "you they it that");
    add(known, "'d", "you they");
    known.put("can't", new Contraction("can", NOT, 2));
    known.put("cant", new Contraction("can", NOT, 1));
    known.put("cannot", new Contraction("can", NOT, 3));
    known.put("won't", new Contraction("will", NOT, 3));
    known.put("wont", new Contraction("will", NOT, 2));
    known.put("shan't", new Contraction("shall", NOT, 3));
    return known;
  }

  private static void add(Map<String, Contraction> known, String tail, String heads) {
    String typed = tail.replace("'", "");
    for (String head : heads.split(" ", -1)) {
      known.put(head.concat(typed), new Contraction(head, tail, typed.length()));
    }
  }
}
