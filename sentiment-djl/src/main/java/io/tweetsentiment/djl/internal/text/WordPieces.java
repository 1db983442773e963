package io.tweetsentiment.djl.internal.text;

import ai.djl.modality.nlp.DefaultVocabulary;
import ai.djl.modality.nlp.bert.WordpieceTokenizer;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/** The tokenizer of an uncased BERT: text to the ids of its word pieces. Thread-safe. */
public final class WordPieces {
  static final String START = "[CLS]";
  static final String SEPARATOR = "[SEP]";
  static final String UNKNOWN = "[UNK]";

  private static final String PADDING = "[PAD]";
  private static final int LONGEST_WORD = 100;
  private static final Pattern ACCENT = Pattern.compile("\\p{Mn}");
  private static final Pattern WORD =
      Pattern.compile("[\\p{Punct}\\p{P}\\p{IsHan}]|[^\\p{Punct}\\p{P}\\p{IsHan}\\p{Z}\\s]+");

  private final DefaultVocabulary vocabulary;
  private final WordpieceTokenizer tokenizer;

  /** Creates the tokenizer of a vocabulary, whose entries are in the order of their ids. */
  public WordPieces(List<String> entries) {
    vocabulary = new DefaultVocabulary(entries);
    if (entries.indexOf(PADDING) != 0
        || !List.of(START, SEPARATOR, UNKNOWN).stream().allMatch(vocabulary::contains)
        || vocabulary.size() != entries.size()) {
      throw new IllegalArgumentException(
          "its vocabulary must start with [PAD], have [CLS], [SEP] and [UNK], and repeat nothing");
    }
    tokenizer = new WordpieceTokenizer(vocabulary, UNKNOWN, LONGEST_WORD);
  }

  /** Returns the pieces of a text, without the marks that start and end a sequence. */
  public int[] of(String text) {
    return WORD.matcher(plain(text))
        .results()
        .flatMap(word -> tokenizer.tokenize(word.group()).stream())
        .mapToInt(piece -> (int) vocabulary.getIndex(piece))
        .toArray();
  }

  /** Returns the id of an entry, spelt exactly so. */
  public OptionalInt id(String entry) {
    return vocabulary.contains(entry)
        ? OptionalInt.of((int) vocabulary.getIndex(entry))
        : OptionalInt.empty();
  }

  /** Returns a text in lower case and without accents. */
  static String plain(String text) {
    String decomposed = Normalizer.normalize(text, Normalizer.Form.NFKD);
    return ACCENT.matcher(decomposed.toLowerCase(Locale.ROOT)).replaceAll("");
  }
}
