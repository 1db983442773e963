package io.tweetsentiment.preprocess;

import static io.tweetsentiment.preprocess.Characters.JOINER;
import static io.tweetsentiment.preprocess.Characters.isEmoji;
import static io.tweetsentiment.preprocess.Characters.isFlagTag;
import static io.tweetsentiment.preprocess.Characters.isRegionalIndicator;

/** Finds and spells emoji sequences. Skin tones and gender signs are lost. */
final class Emoji {
  private Emoji() {}

  /** Returns the index after the emoji that starts at an index. */
  static int end(PlainText text, int from) {
    int end = from + 1;
    if (isRegionalIndicator(text.at(from))) {
      return isRegionalIndicator(text.at(end)) ? end + 1 : end;
    }
    while (isFlagTag(text.at(end))) {
      end++;
    }
    while (text.at(end) == JOINER && isEmoji(text.at(end + 1))) {
      end += 2;
    }
    return end;
  }

  static String spell(PlainText text, Lexeme emoji) {
    int last = text.at(emoji.to() - 1);
    boolean gendered = emoji.length() > 2 && (last == '♀' || last == '♂');
    String spelling = text.substring(emoji.from(), gendered ? emoji.to() - 2 : emoji.to());
    // Unicode writes these pairs as sequences only when their two skin tones differ.
    return switch (spelling) {
      case "🫱\u200D🫲" -> "🤝";
      case "👩\u200D🤝\u200D👨" -> "👫";
      case "👩\u200D🤝\u200D👩" -> "👭";
      case "👨\u200D🤝\u200D👨" -> "👬";
      case "🧑\u200D❤\u200D🧑" -> "💑";
      case "🧑\u200D❤\u200D💋\u200D🧑" -> "💏";
      default -> spelling;
    };
  }
}
