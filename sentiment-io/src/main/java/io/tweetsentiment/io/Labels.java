package io.tweetsentiment.io;

import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.Sentiment;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the labels of one file mean. Numbers mean something only once all of them are known. */
final class Labels {
  private static final Set<String> UNRELATED = Set.of("irrelevant", "off topic", "not relevant");
  private static final Map<String, Sentiment> WORDS =
      Map.of(
          "very negative", Sentiment.VERY_NEGATIVE,
          "negative", Sentiment.NEGATIVE,
          "neg", Sentiment.NEGATIVE,
          "neutral", Sentiment.NEUTRAL,
          "neu", Sentiment.NEUTRAL,
          "positive", Sentiment.POSITIVE,
          "pos", Sentiment.POSITIVE,
          "very positive", Sentiment.VERY_POSITIVE);
  private static final List<String> SIGNED = List.of("-2", "-1", "0", "1", "2");
  private static final List<List<String>> NUMBERINGS =
      Stream.of(
              "-1,1",
              "0,1",
              "0,4",
              "-1,0,1",
              "0,1,2",
              "1,2,3",
              "0,2,4",
              "-2,-1,0,1,2",
              "0,1,2,3,4",
              "1,2,3,4,5")
          .map(numbers -> List.of(numbers.split(",", -1)))
          .toList();
  private static final Pattern NUMBER = Pattern.compile("-[12]|[0-5]");
  private static final Pattern DECORATION = Pattern.compile("^\\+|[.,]0*$");
  private static final Pattern GAP = Pattern.compile("(?<=\\p{L})[\\h_-]+");

  private final String file;
  private final ReadOptions options;
  private final Map<String, String> keys = new HashMap<>();
  private final Set<String> seen = new TreeSet<>();
  private List<String> numbering;

  Labels(String file, ReadOptions options, boolean semEvalTopics) {
    this.file = file;
    this.options = options;
    this.numbering = options.labels().isEmpty() && semEvalTopics ? SIGNED : options.labels();
  }

  /** Returns a label in its plain spelling. */
  static String key(String label) {
    String plain = label.strip().toLowerCase(Locale.ROOT).replace('\u2212', '-');
    return GAP.matcher(DECORATION.matcher(plain).replaceAll("")).replaceAll(" ");
  }

  static boolean isKnown(String label) {
    String key = key(label);
    return WORDS.containsKey(key) || UNRELATED.contains(key) || NUMBER.matcher(key).matches();
  }

  /** Returns a row's label in its plain spelling, or null if it is counted as left out. */
  @Nullable String read(Row row, LeftOut leftOut) {
    String label = row.require(Role.LABEL);
    String key = keys.get(label);
    if (key == null) {
      key = key(label);
      if (!numbering.contains(key) && !UNRELATED.contains(key) && !isUsual(key)) {
        throw row.invalid(
            "unknown label %s. Expected %s; --labels names others, from most negative to most positive."
                .formatted(
                    TweetFileException.quote(label),
                    options.labels().isEmpty()
                        ? "negative, neutral, positive or -2 to 2"
                        : String.join(", ", numbering)));
      }
      keys.put(label, key);
    }
    if (UNRELATED.contains(key) && !numbering.contains(key)) {
      leftOut.add("labelled " + key, 1);
      return null;
    }
    seen.add(key);
    return key;
  }

  private boolean isUsual(String key) {
    return options.labels().isEmpty()
        && (WORDS.containsKey(key) || (numbering.isEmpty() && NUMBER.matcher(key).matches()));
  }

  /** Returns whether a label's meaning depends on the file's other labels. */
  boolean isUnsettled(String key) {
    return numbering.isEmpty() && !WORDS.containsKey(key);
  }

  /** Settles what the numbers mean, once every label has been read, and returns the scale. */
  Scale settle() {
    List<String> numbers = seen.stream().filter(key -> !WORDS.containsKey(key)).toList();
    if (numbers.isEmpty() && options.labels().isEmpty()) {
      return Scale.holding(seen.stream().map(this::meaning).toList());
    }
    if (numbering.isEmpty()) {
      numbering = numberingOf(numbers);
    }
    Scale scale = Scale.ofPoints(numbering.size());
    if (!scale.classes().containsAll(seen.stream().map(this::meaning).toList())) {
      throw new TweetFileException(
          file, "the labels " + seen + " mix words and numbers. Use one kind.");
    }
    return scale;
  }

  Sentiment meaning(String key) {
    int index = numbering.indexOf(key);
    return index < 0
        ? Objects.requireNonNull(WORDS.get(key))
        : Scale.ofPoints(numbering.size()).classes().get(index);
  }

  private List<String> numberingOf(List<String> numbers) {
    Scale wanted = options.scale();
    List<List<String>> fitting = NUMBERINGS.stream().filter(n -> n.containsAll(numbers)).toList();
    List<List<String>> chosen =
        fitting.size() > 1 && wanted != null
            ? fitting.stream().filter(n -> n.size() == wanted.size()).toList()
            : fitting;
    if (chosen.size() == 1) {
      return chosen.get(0);
    }
    throw new TweetFileException(
        file,
        "the labels %s fit %s. Give --scale, or list them from most negative to most positive, as in --labels=%s."
            .formatted(
                String.join(", ", numbers),
                fitting.isEmpty() ? "no scale" : "more than one scale",
                String.join(",", fitting.isEmpty() ? SIGNED : fitting.get(0))));
  }
}
