package io.tweetsentiment.djl.internal.pretrained;

import ai.djl.ndarray.types.Shape;
import io.tweetsentiment.api.Sentiment;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.djl.internal.file.Tensor;
import io.tweetsentiment.djl.internal.run.NetworkState;
import io.tweetsentiment.djl.internal.text.WordPieces;
import io.tweetsentiment.djl.nn.SentimentNetwork;
import io.tweetsentiment.preprocess.DistantLabels;
import io.tweetsentiment.preprocess.Normalizer;
import io.tweetsentiment.preprocess.Preprocessing;
import io.tweetsentiment.preprocess.Token;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Gives an encoder rows for what its vocabulary lacks: emoji, emoticons and the topic's mark. Each
 * is the mean of the words that describe it. The model file stores the rows, so the JDK's Unicode
 * names matter only here.
 */
final class AddedRows {
  private static final int LAST_EMOJI = 0x1FAFF;
  private static final Pattern FILLER =
      Pattern.compile(
          "\\b(FACE|WITH|AND|OF|IN|SIGN|SYMBOL|MARK|WHITE|BLACK|HEAVY|EYES|MOUTH)\\b|-");
  private static final String EMOTICONS =
      ":) smile,:D grin,;) wink,:') touched,:* kiss,<3 love,^_^ smile,*_* amazed,:P playful,"
          + ":3 cute,xD laughing,:O surprised,:$ embarrassed,:S confused,:| blank,o_O puzzled,"
          + "._. awkward,>_> suspicious,>_< frustrated,:( frown,:'( crying,>:( angry,"
          + ":/ disappointed,</3 heartbreak,-_- annoyed,T_T crying";

  private AddedRows() {}

  /** Returns the network with the rows after its own. */
  static NetworkState to(NetworkState encoder) {
    WordPieces pieces = new WordPieces(encoder.vocabulary());
    Map<String, String> descriptions = descriptions();
    descriptions.keySet().removeIf(entry -> pieces.id(entry).isPresent());
    List<String> vocabulary = new ArrayList<>(encoder.vocabulary());
    int width = (int) encoder.embedding().shape().get(1);
    int rows = vocabulary.size() + descriptions.size();
    float[] table = Arrays.copyOf(encoder.embedding().values(), rows * width);
    descriptions.forEach(
        (entry, description) -> {
          blend(table, width, pieces.of(description), vocabulary.size());
          vocabulary.add(entry);
        });
    Map<String, Tensor> weights = new TreeMap<>(encoder.weights());
    weights.put(SentimentNetwork.EMBEDDING, Tensor.of(new Shape(rows, width), table));
    return new NetworkState(encoder.recipe(), vocabulary, weights);
  }

  private static Map<String, String> descriptions() {
    Map<String, String> descriptions = new TreeMap<>(Map.of(Token.TOPIC, "topic regarding"));
    Normalizer normalizer = new Normalizer(Preprocessing.STANDARD);
    IntStream.rangeClosed(0, LAST_EMOJI)
        .filter(c -> Character.getType(c) == Character.OTHER_SYMBOL)
        .mapToObj(c -> normalizer.tokens(Tweet.of(Character.toString(c))))
        .filter(tokens -> tokens.size() == 1 && tokens.get(0).kind() == Token.Kind.EMOJI)
        .map(tokens -> tokens.get(0).text())
        .forEach(emoji -> descriptions.put(emoji, name(emoji.codePointAt(0))));
    for (String pair : EMOTICONS.split(",", -1)) {
      int space = pair.indexOf(' ');
      descriptions.put(pair.substring(0, space), pair.substring(space));
    }
    // A name seldom says how a mark is meant: an angry face is "pouting".
    Map.of(Sentiment.POSITIVE, " happy wonderful", Sentiment.NEGATIVE, " upset awful")
        .forEach(
            (sentiment, words) ->
                DistantLabels.marks(sentiment)
                    .forEach(mark -> descriptions.merge(mark, words, String::concat)));
    return descriptions;
  }

  private static String name(int codePoint) {
    String name = Character.getName(codePoint);
    String telling = FILLER.matcher(name).replaceAll(" ");
    return name.startsWith("REGIONAL INDICATOR") ? "flag" : telling.isBlank() ? name : telling;
  }

  /** A plain mean is shorter than a word, and would be drowned by the position's embedding. */
  private static void blend(float[] table, int width, int[] parts, int row) {
    double wanted = 0;
    for (int part : parts) {
      wanted += length(table, width, part) / parts.length;
      for (int i = 0; i < width; i++) {
        table[row * width + i] += table[part * width + i];
      }
    }
    double length = length(table, width, row);
    for (int i = 0; i < width && length > 0; i++) {
      table[row * width + i] *= (float) (wanted / length);
    }
  }

  private static double length(float[] table, int width, int row) {
    return Math.sqrt(
        IntStream.range(row * width, (row + 1) * width)
            .mapToDouble(i -> table[i] * table[i])
            .sum());
  }
}
