package io.tweetsentiment.djl.internal.train;

import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Recognises one tweet in several files, which quote and escape it differently. */
final class TextKey {
  private TextKey() {}

  /** Returns a well-mixed hash of a text's letters and digits, in any letter case. */
  static long of(String text) {
    long key =
        hash(text.codePoints().filter(Character::isLetterOrDigit).map(Character::toLowerCase));
    return new SplittableRandom(key != 0 ? key : hash(text.codePoints())).nextLong();
  }

  private static long hash(IntStream codePoints) {
    return codePoints.asLongStream().reduce(0, (hash, next) -> (hash ^ next) * 0x100000001b3L);
  }
}
