package io.tweetsentiment.preprocess;

import static io.tweetsentiment.preprocess.Characters.JOINER;
import static io.tweetsentiment.preprocess.Characters.isEmoji;
import static io.tweetsentiment.preprocess.Characters.isFlagTag;
import static io.tweetsentiment.preprocess.Characters.isMark;

import java.text.Normalizer.Form;
import java.util.Arrays;

/**
 * A text's code points without its typography, each knowing its span in the original.
 *
 * <p>Entities are decoded, NFKC is applied, and every kind of space, quote and dash becomes the
 * ASCII one. Invisible characters and skin tones are lost. Letter case is kept.
 */
final class PlainText {
  /** NFKC sorts a letter's marks in quadratic time, so a pile of them is taken in parts. */
  private static final int LONGEST_CLUSTER = 32;

  private int[] codePoints;
  private int[] starts;
  private int[] ends;
  private int length;

  PlainText(String original) {
    codePoints = new int[original.length()];
    starts = new int[original.length()];
    ends = new int[original.length()];
    int i = 0;
    while (i < original.length()) {
      i = addAscii(original, i);
      if (i < original.length()) {
        i = original.charAt(i) == '&' ? addEntity(original, i) : addUnusual(original, i);
      }
    }
  }

  int length() {
    return length;
  }

  /** Returns a code point, or a space beyond either end. */
  int at(int index) {
    return index >= 0 && index < length ? codePoints[index] : ' ';
  }

  /** Tells whether a lower-case ASCII string stands at an index, in any case. */
  boolean has(int index, String expected) {
    for (int i = 0; i < expected.length(); i++) {
      if (Characters.lower(at(index + i)) != expected.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  /** Returns the index after the repeats of the code point at an index, which is not a space. */
  int endOfRun(int index) {
    int end = index + 1;
    while (end < length && codePoints[end] == codePoints[index]) {
      end++;
    }
    return end;
  }

  String substring(int from, int to) {
    return new String(codePoints, from, to - from);
  }

  /** Returns the offset in the original of a span that starts at an index. */
  int originalStart(int from) {
    return starts[from];
  }

  /** Returns the end in the original of a span that stops before an index. */
  int originalEnd(int to) {
    return ends[to - 1];
  }

  /** Adds the characters that stand for themselves, up to the first that does not. */
  private int addAscii(String original, int start) {
    reserve(original.length() - start);
    int shift = length - start;
    int i = start;
    for (; i < original.length(); i++) {
      char c = original.charAt(i);
      if (c < ' ' || c >= 0x7F || c == '&' || c == '`') {
        break;
      }
      codePoints[i + shift] = c;
      starts[i + shift] = i;
      ends[i + shift] = i + 1;
    }
    length = i + shift;
    return i;
  }

  private int addEntity(String original, int start) {
    int c = '&';
    int end = start + 1;
    while (c == '&') { // Exports often escape twice.
      Entities.Entity entity = Entities.read(original, end);
      if (entity == null) {
        break;
      }
      c = entity.codePoint();
      end = entity.end();
    }
    addCompatible(c, start, end);
    return end;
  }

  private int addUnusual(String original, int start) {
    int c = original.codePointAt(start);
    int end = start + Character.charCount(c);
    if (!combines(c) || at(length - 1) == ' ' || isEmoji(at(length - 1))) {
      addCompatible(c, start, end);
      return end;
    }
    while (end < original.length()
        && end - start < LONGEST_CLUSTER
        && combines(original.codePointAt(end))) {
      end = original.offsetByCodePoints(end, 1);
    }
    length--;
    String cluster = Character.toString(codePoints[length]) + original.substring(start, end);
    addNormalized(cluster, starts[length], end);
    return end;
  }

  private void addCompatible(int c, int start, int end) {
    // NFKC would spell out some emoji, and make a space and a mark of the acute accent.
    if (c < 0xA0 || isEmoji(c) || isInvisible(c) || plain(c) != c) {
      add(c, start, end);
    } else {
      addNormalized(Character.toString(c), start, end);
    }
  }

  private void addNormalized(String cluster, int start, int end) {
    String normal = java.text.Normalizer.normalize(cluster, Form.NFKC);
    for (int i = 0; i < normal.length(); i = normal.offsetByCodePoints(i, 1)) {
      add(normal.codePointAt(i), start, end);
    }
  }

  private void add(int c, int start, int end) {
    int previous = at(length - 1);
    boolean afterEmoji = isEmoji(previous) || isFlagTag(previous);
    if (!isInvisible(c) || (afterEmoji && (c == JOINER || isFlagTag(c)))) {
      append(plain(c), start, end);
    } else if (afterEmoji) {
      ends[length - 1] = end;
    }
  }

  private void reserve(int more) {
    if (length + more > codePoints.length) {
      int capacity = 2 * (length + more);
      codePoints = Arrays.copyOf(codePoints, capacity);
      starts = Arrays.copyOf(starts, capacity);
      ends = Arrays.copyOf(ends, capacity);
    }
  }

  private void append(int c, int start, int end) {
    reserve(1);
    codePoints[length] = c;
    starts[length] = start;
    ends[length++] = end;
  }

  /** Marks, Hangul vowels and finals, and half-width voicing signs join the letter before. */
  private static boolean combines(int c) {
    return (isMark(c) && !isInvisible(c))
        || (c >= 0x1161 && c <= 0x11FF)
        || c == 0xFF9E
        || c == 0xFF9F;
  }

  private static boolean isInvisible(int c) {
    return (c >= 0xFE00 && c <= 0xFE0F) // variation selectors
        || (c >= 0x1F3FB && c <= 0x1F3FF) // skin tones
        || (c >= 0xE0000 && c <= 0xE0FFF) // tags and more selectors
        || (c >= 0x180B && c <= 0x180F) // Mongolian selectors
        || c == 0x20E3 // the frame of a keycap
        || c == 0x034F // grapheme joiner
        || Character.getType(c) == Character.FORMAT;
  }

  private static int plain(int c) {
    return switch (c) {
      case '`', '´', '‘', '’', '‚', '‛', 'ʼ', '′' -> '\'';
      case '“', '”', '„', '‟', '«', '»', '″' -> '"';
      case '‐', '‑', '‒', '–', '—', '―', '−' -> '-';
      case 0x115F, 0x1160, 0x2800, 0x3164, 0xFFA0, 0xFFFC -> ' '; // They print as blanks.
      default ->
          Character.isSpaceChar(c)
                  || Character.isISOControl(c)
                  || (c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE)
              ? ' '
              : c;
    };
  }
}
