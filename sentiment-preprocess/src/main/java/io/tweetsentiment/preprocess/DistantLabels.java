package io.tweetsentiment.preprocess;

import io.tweetsentiment.api.LabelledTweet;
import io.tweetsentiment.api.Sentiment;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.preprocess.Lexeme.Shape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Labels tweets by their emoticons and emoji, for distant supervision (Go, Bhayani and Huang 2009).
 * Marks that are used both ways, such as 😂, 😭, 💀, 🙏 and 🙂, give no label. Thread-safe.
 */
public final class DistantLabels {
  private static final List<String> POSITIVE =
      list(
          ":) :D ;) :') :* <3 ^_^ *_* 😀 😃 😄 😁 😊 ☺ ☻ 😇 😍 🥰 😘 😗 😙 😚 😋 🤗 🤩 🥳 😎 😺 😸 😻 😽"
              + " ❤ ♥ ♡ ❣ 🧡 💛 💚 💙 💜 🤎 🤍 🩷 🩵 💕 💞 💓 💗 💖 💘 💝 💟 ❤\u200D🔥 🫶"
              + " 👍 👏 🙌 👌 🎉 🎊 🥂 💐");
  private static final List<String> NEGATIVE =
      list(
          ":( :'( >:( :/ </3 -_- T_T ☹ 🙁 😞 😔 😟 😕 🫤 😣 😖 😫 😢 😥 😓 😰 😨 😧 😦 😿 😾 💔"
              + " 😠 😡 🤬 👿 💢 😒 🙄 😑 🤦 🤢 🤮 🤕 🤒 👎 🖕 💩");
  private static final Map<String, Sentiment> POLARITY = polarity();

  private record Mark(Sentiment polarity, int start, int end) {}

  private record Reading(List<Mark> marks, boolean hasWords) {}

  private DistantLabels() {}

  /**
   * Labels a tweet positive or negative, and removes from its text every mark that says so.
   *
   * @return empty if the tweet has no polar mark, has marks of both kinds, or has no words
   */
  public static Optional<LabelledTweet> label(Tweet tweet) {
    Reading reading = read(tweet.text());
    if (reading.marks().isEmpty() || !reading.hasWords()) {
      return Optional.empty();
    }
    Sentiment label = reading.marks().get(0).polarity();
    if (reading.marks().stream().anyMatch(mark -> mark.polarity() != label)) {
      return Optional.empty();
    }
    String rest = without(reading.marks(), tweet.text());
    // Taking a mark out can uncover another, as in "😍):", which would give a label away.
    Reading after = read(rest);
    return after.marks().isEmpty() && after.hasWords()
        ? Optional.of(new LabelledTweet(new Tweet(rest, tweet.topic()), label))
        : Optional.empty();
  }

  /**
   * Returns the emoticons and emoji that give a label, as {@link Preprocessing#STANDARD} spells
   * them. Only {@code POSITIVE} and {@code NEGATIVE} have any.
   */
  public static List<String> marks(Sentiment sentiment) {
    return switch (sentiment) {
      case POSITIVE -> POSITIVE;
      case NEGATIVE -> NEGATIVE;
      case VERY_NEGATIVE, NEUTRAL, VERY_POSITIVE -> List.of();
    };
  }

  private static Reading read(String original) {
    PlainText text = new PlainText(original);
    List<Mark> marks = new ArrayList<>();
    boolean hasWords = false;
    for (Lexeme lexeme : Scanner.scan(text)) {
      hasWords |= lexeme.shape() == Shape.WORD;
      if (lexeme.shape() == Shape.EMOJI || lexeme.shape() == Shape.EMOTICON) {
        Sentiment polarity = POLARITY.get(Speller.canonicalMark(text, lexeme));
        if (polarity != null) {
          marks.add(
              new Mark(polarity, text.originalStart(lexeme.from()), text.originalEnd(lexeme.to())));
        }
      }
    }
    return new Reading(marks, hasWords);
  }

  private static String without(List<Mark> marks, String text) {
    List<String> pieces = new ArrayList<>();
    int from = 0;
    for (Mark mark : marks) {
      pieces.add(text.substring(from, Math.max(from, mark.start())).strip());
      from = mark.end();
    }
    pieces.add(text.substring(from).strip());
    pieces.removeIf(String::isEmpty);
    return String.join(" ", pieces);
  }

  private static List<String> list(String marks) {
    return List.of(marks.split(" "));
  }

  private static Map<String, Sentiment> polarity() {
    Map<String, Sentiment> polarity = new HashMap<>();
    POSITIVE.forEach(mark -> polarity.put(mark, Sentiment.POSITIVE));
    NEGATIVE.forEach(mark -> polarity.put(mark, Sentiment.NEGATIVE));
    return polarity;
  }
}
