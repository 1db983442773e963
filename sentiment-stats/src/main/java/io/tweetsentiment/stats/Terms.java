package io.tweetsentiment.stats;

import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.preprocess.Normalizer;
import io.tweetsentiment.preprocess.Preprocessing;
import io.tweetsentiment.preprocess.Token;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** The words and emoji of a tweet that can say something to a reader of a summary. */
final class Terms {
  private static final Normalizer NORMALIZER = new Normalizer(Preprocessing.STANDARD);
  private static final int LONGEST = 40;
  private static final Map<String, String> NEGATIONS =
      Map.of("not", "not", "n't", "not", "cannot", "not", "no", "no", "never", "never");
  private static final Set<String> FUNCTION_WORDS =
      Set.of(
          """
          about after all also am an and any are as at be because been before being but by ca can
          could did do does doing even for from get gets getting go going gonna got had has have
          having he her here him his how if im in into is it its just let may me more much my now of
          off on one only or other our out over really rt she should so some such than that the
          their them then there these they this those to too up ur us very via was we were what when
          where which while who why will with wo would you your
          """
              .split("\\s+"));

  private Terms() {}

  /**
   * Returns the distinct terms in order. A negated word is a term of its own, such as "not good".
   * Links, mentions, numbers and the topic are none, so a retweet has those of its original.
   */
  static Set<String> of(Tweet tweet) {
    Set<String> terms = new LinkedHashSet<>();
    String negation = "";
    for (Token token : NORMALIZER.tokens(tweet)) {
      String text = token.text();
      if (token.kind() != Token.Kind.WORD) {
        if (token.kind() == Token.Kind.EMOJI || token.kind() == Token.Kind.EMOTICON) {
          terms.add(text);
        }
        negation = "";
      } else if (NEGATIONS.containsKey(text)) {
        negation = NEGATIONS.get(text) + " ";
      } else if (isContent(text)) {
        terms.add(negation + text);
        negation = "";
      }
    }
    return terms;
  }

  private static boolean isContent(String word) {
    return word.length() > 1
        && word.length() <= LONGEST
        && !word.startsWith("'")
        && !FUNCTION_WORDS.contains(word);
  }
}
