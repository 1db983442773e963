package io.tweetsentiment.djl.internal.text;

import io.tweetsentiment.preprocess.Token;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads an unknown word as the known words that it most likely stands for: with stretched letters
 * shortened, one typing error undone, or run-together words parted. Only common words are offered,
 * and short words are left alone, so that few names turn into words.
 */
final class Respeller {
  static final int[] NO_MATCH = {Vocabulary.UNKNOWN};

  private static final int COMMON = 10_000;
  private static final int SHORTEST_TYPO = 5;
  private static final int SHORTEST_COMPOUND = 5;
  private static final int SHORTEST_DOUBLED = 7;
  private static final int FAR_COMMONER = 10;
  private static final int LONGEST = 40;
  private static final int LONGEST_PART = 14;
  private static final int MOST_RUNS = 4;
  private static final Pattern STRETCH = Pattern.compile("(?i)([a-z])\\1\\1");

  /** Words of one or two letters would fit anywhere, unless they are among the very commonest. */
  private static final int COMMON_IF_SHORT = 150;

  /** A typing error counts as much as one more word of this rank. */
  private static final double TYPO_COST = cost(100);

  @SuppressWarnings("ArrayRecordComponent") // never compared
  private record Answer(String word, int[] ids) {}

  private final List<String> entries;
  private final Map<String, Integer> ids;
  private final Map<Integer, List<Integer>> commonByInitialAndLength = new HashMap<>();

  /** Races are harmless: answers are immutable, and a lost one is computed again. */
  private final @Nullable Answer[] recent = new Answer[1 << 14];

  Respeller(List<String> entries, Map<String, Integer> ids) {
    this.entries = entries;
    this.ids = ids;
    for (int id = Vocabulary.RESERVED.size(); id < Math.min(COMMON, entries.size()); id++) {
      String word = entries.get(id);
      if (word.length() >= SHORTEST_TYPO - 1 && isPlain(word)) {
        commonByInitialAndLength
            .computeIfAbsent(key(word, word.length()), k -> new ArrayList<>())
            .add(id);
      }
    }
  }

  int[] respell(String word) {
    if (word.length() > LONGEST || !isPlain(word)) {
      return NO_MATCH;
    }
    int slot = word.hashCode() & (recent.length - 1);
    Answer answer = recent[slot];
    if (answer == null || !answer.word().equals(word)) {
      answer = new Answer(word, search(word));
      recent[slot] = answer;
    }
    return answer.ids();
  }

  /**
   * Returns a listed word's id, unless the word is rare and stretched: typed with a letter three
   * times running, or long and a far commoner word but for a doubled last letter. Then its plain
   * form, whose row has learned far more, stands in for it. A letter doubled further in often makes
   * another word, as in "scarred".
   */
  int unstretched(int id, String text, Token token) {
    String word = token.text();
    if (id < COMMON || !isPlain(word)) {
      return id;
    }
    if (token.end() - token.start() > word.length()
        && STRETCH.matcher(text).region(token.start(), token.end()).find()) {
      return Math.min(id, shortened(word, 1, MOST_RUNS));
    }
    int last = word.length() - 1;
    if (word.length() < SHORTEST_DOUBLED || word.charAt(last) != word.charAt(last - 1)) {
      return id;
    }
    int plain = ids.getOrDefault(word.substring(0, last), id);
    return plain < id / FAR_COMMONER ? plain : id;
  }

  private int[] search(String word) {
    int shortened = shortened(word, 1, MOST_RUNS);
    if (shortened < Integer.MAX_VALUE) {
      return new int[] {shortened};
    }
    int corrected = corrected(word);
    int[] parts = parted(word);
    if (corrected == Integer.MAX_VALUE) {
      return parts.length > 0 ? parts : NO_MATCH;
    }
    double partedCost = Arrays.stream(parts).mapToDouble(Respeller::cost).sum();
    return parts.length > 0 && partedCost < cost(corrected) + TYPO_COST
        ? parts
        : new int[] {corrected};
  }

  /** Returns the commonest word made by cutting runs of a letter, from an index on, to 1 or 2. */
  private int shortened(String word, int from, int runsLeft) {
    for (int i = from; i < word.length() && runsLeft > 0; i++) {
      if (word.charAt(i) == word.charAt(i - 1)) {
        int end = i;
        while (end < word.length() && word.charAt(end) == word.charAt(i)) {
          end++;
        }
        String rest = word.substring(end);
        return Math.min(
            shortened(word.substring(0, i) + rest, i + 1, runsLeft - 1),
            shortened(word.substring(0, i + 1) + rest, i + 2, runsLeft - 1));
      }
    }
    return ids.getOrDefault(word, Integer.MAX_VALUE);
  }

  /** Returns the commonest word with the same initial that is one typing error away. */
  private int corrected(String word) {
    int best = Integer.MAX_VALUE;
    for (int change = -1; change <= 1 && word.length() >= SHORTEST_TYPO; change++) {
      int key = key(word, word.length() + change);
      for (int id : commonByInitialAndLength.getOrDefault(key, List.of())) {
        if (id > best || isOneErrorApart(word, entries.get(id))) {
          best = Math.min(best, id);
          break;
        }
      }
    }
    return best;
  }

  /** Whether one letter is added, dropped, replaced, or swapped with the next. */
  private static boolean isOneErrorApart(String a, String b) {
    int shorter = Math.min(a.length(), b.length());
    int prefix = 0;
    while (prefix < shorter && a.charAt(prefix) == b.charAt(prefix)) {
      prefix++;
    }
    int suffix = 0;
    while (prefix + suffix < shorter
        && a.charAt(a.length() - 1 - suffix) == b.charAt(b.length() - 1 - suffix)) {
      suffix++;
    }
    int differing = Math.max(a.length(), b.length()) - prefix - suffix;
    return differing == 1
        || (differing == 2
            && a.length() == b.length()
            && a.charAt(prefix) == b.charAt(prefix + 1)
            && a.charAt(prefix + 1) == b.charAt(prefix));
  }

  /** Returns the likeliest way to write the word as common words, or nothing. */
  private int[] parted(String word) {
    int length = word.length();
    double[] costFrom = new double[length + 1];
    int[] firstFrom = new int[length + 1];
    for (int start = length - 1; start >= 0; start--) {
      costFrom[start] = Double.POSITIVE_INFINITY;
      for (int end = start + 1; end <= Math.min(length, start + LONGEST_PART); end++) {
        if (costFrom[end] < costFrom[start]) {
          int id = ids.getOrDefault(word.substring(start, end), COMMON);
          boolean common = id < (end - start > 2 ? COMMON : COMMON_IF_SHORT);
          if (common && cost(id) + costFrom[end] < costFrom[start]) {
            costFrom[start] = cost(id) + costFrom[end];
            firstFrom[start] = id;
          }
        }
      }
    }
    if (length < SHORTEST_COMPOUND || Double.isInfinite(costFrom[0])) {
      return new int[0];
    }
    int[] parts =
        IntStream.iterate(0, at -> at < length, at -> at + entries.get(firstFrom[at]).length())
            .map(at -> firstFrom[at])
            .toArray();
    return 2.5 * parts.length <= length ? parts : new int[0]; // scraps are chance matches
  }

  /** By Zipf's law, the negative log-probability of the word of this rank. */
  private static double cost(int id) {
    return Math.log(10.0 * id);
  }

  private static int key(String word, int length) {
    return word.charAt(0) << Byte.SIZE | length;
  }

  private static boolean isPlain(String word) {
    for (int i = 0; i < word.length(); i++) {
      if (word.charAt(i) < 'a' || word.charAt(i) > 'z') {
        return false;
      }
    }
    return !word.isEmpty();
  }
}
