package io.tweetsentiment.djl.internal.text;

import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.djl.nn.Transformer;
import io.tweetsentiment.preprocess.Token;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Turns tokens back into the prose that an encoder was pre-trained on, as word pieces: {@code [CLS]
 * text [SEP] topic [SEP]}. In the text, the topic's words follow a mark, "n't" is "not", and a run
 * of mentions is one "@".
 */
public final class PieceLexicon implements Lexicon {
  private static final String NOT = "n't";
  private static final int LONGEST_TOPIC = 200;
  private static final int MOST_TOPIC_PIECES = 16;
  private static final Pattern TOPIC_SIGNS = Pattern.compile("^[#@]|_");

  private final List<String> entries;
  private final WordPieces pieces;
  private final int start;
  private final int separator;
  private final int unknown;

  /** Creates the lexicon of an encoder's vocabulary, with any rows that were added to it. */
  public PieceLexicon(List<String> entries) {
    this.entries = List.copyOf(entries);
    pieces = new WordPieces(entries);
    start = pieces.id(WordPieces.START).orElseThrow();
    separator = pieces.id(WordPieces.SEPARATOR).orElseThrow();
    unknown = pieces.id(WordPieces.UNKNOWN).orElseThrow();
  }

  @Override
  public List<String> entries() {
    return entries;
  }

  @Override
  public int[] ids(Tweet tweet, List<Token> tokens) {
    int[] topic = topic(tweet);
    List<int[]> words = new ArrayList<>();
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      Token next = i + 1 < tokens.size() ? tokens.get(i + 1) : null;
      if (next != null && token.text().equals("ai") && next.text().equals(NOT)) {
        words.add(pieces.of("is"));
      } else if (next == null || token.kind() != Token.Kind.USER || next.kind() != token.kind()) {
        words.add(read(token, tweet, topic));
      }
    }
    IntStream.Builder ids = IntStream.builder().add(start);
    int most = piecesPerWord(words, Transformer.POSITIONS - topic.length - 3);
    words.forEach(word -> Arrays.stream(word).limit(most).forEach(ids));
    ids.add(separator);
    if (topic.length > 0) {
      Arrays.stream(topic).forEach(ids);
      ids.add(separator);
    }
    return ids.build().toArray();
  }

  /**
   * Nearly anything can be spelt letter by letter, so a word counts only in pieces of some size.
   */
  @Override
  public boolean knows(String word) {
    int[] ids = pieces.of(word);
    boolean latin = WordPieces.plain(word).chars().allMatch(c -> c <= 'z');
    return Arrays.stream(ids).noneMatch(id -> id == unknown)
        && ids.length <= (latin ? 1 + Math.ceil(word.length() / 3.0) : word.length() / 2.0);
  }

  private int[] read(Token token, Tweet tweet, int[] topic) {
    String text = token.text();
    return switch (token.kind()) {
      case WORD -> word(text, token.end() - token.start() > text.length());
      case NUMBER, CASHTAG ->
          pieces.of(
              text.startsWith("<") ? tweet.text().substring(token.start(), token.end()) : text);
      case PUNCTUATION -> pieces.of(text);
      case EMOJI -> new int[] {row(text, Character.toString(text.codePointAt(0)))};
      case EMOTICON -> new int[] {row(text, text)};
      case URL -> pieces.of("http");
      case EMAIL -> pieces.of("email");
      case USER -> pieces.of("@");
      case TOPIC -> IntStream.concat(pieces.id(text).stream(), Arrays.stream(topic)).toArray();
    };
  }

  /** A stretched word, such as "loove", is read as the entry that has one letter fewer. */
  private int[] word(String word, boolean stretched) {
    int[] ids = pieces.of(word.equals(NOT) ? "not" : word);
    for (int i = 1; stretched && ids.length > 1 && i < word.length(); i++) {
      if (word.charAt(i) == word.charAt(i - 1)) {
        OptionalInt plain = pieces.id(word.substring(0, i) + word.substring(i + 1));
        if (plain.isPresent()) {
          return new int[] {plain.getAsInt()};
        }
      }
    }
    return ids;
  }

  private int row(String entry, String fallback) {
    return pieces.id(entry).orElse(pieces.id(fallback).orElse(unknown));
  }

  private int[] topic(Tweet tweet) {
    String topic = tweet.topic();
    if (topic == null) {
      return new int[0];
    }
    String head = topic.substring(0, Math.min(topic.length(), LONGEST_TOPIC)).strip();
    int[] ids = pieces.of(TOPIC_SIGNS.matcher(head).replaceAll(" "));
    return Arrays.copyOf(ids, Math.min(ids.length, MOST_TOPIC_PIECES));
  }

  /** Where the pieces exceed the room, the longest words are cut, so that every word is read. */
  private static int piecesPerWord(List<int[]> words, int room) {
    return IntStream.iterate(room, most -> most - 1)
        .filter(most -> words.stream().mapToInt(w -> Math.min(w.length, most)).sum() <= room)
        .findFirst()
        .orElseThrow();
  }
}
