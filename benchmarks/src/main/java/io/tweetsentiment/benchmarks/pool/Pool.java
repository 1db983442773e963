package io.tweetsentiment.benchmarks.pool;

import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.benchmarks.Data;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;

/**
 * {@code benchmarks/run pool DATA FILE} writes, as CSV, the distant tweets whose words are most
 * like those of SemEval's training tweets (Moore and Lewis 2010). The rest are mostly chat, on
 * which a teacher has little to show.
 */
public final class Pool {
  private static final int SIZE = 100_000;
  private static final int FEWEST_WORDS = 8;
  private static final int LONGEST = 220;

  /** Every distant tweet has an emoji, and most tweets have none. */
  private static final double SHARE_WITH_EMOJI = 0.15;

  /** Each word's frequency is raised by this, so that a rare one says little. */
  private static final double SMOOTHING = 3.5e-6;

  private static final Pattern ADDRESS = Pattern.compile("https?://\\S+|@\\w+");
  private static final Pattern WORD = Pattern.compile("[a-z']+");
  private static final Pattern EMOJI = Pattern.compile("[\\p{So}\\p{Sk}\\p{Cn}\\x{FE0F}\\x{200D}]");

  /** One or two capitalised words inside a sentence, which stand in for a topic. */
  private static final Pattern NAME =
      Pattern.compile("(?<=[a-z,] )[A-Z][a-z]{2,}(?: [A-Z][a-z]+)?");

  /** Nearly all of SemEval's training tweets name a day, which says nothing of their subject. */
  private static final Pattern DATE =
      Pattern.compile(
          "(mon|tues|wednes|thurs|fri|satur|sun)day|tomorrow|tonight|may|sat|sun|st|nd|rd|th");

  private record Candidate(String text, double likeness) {}

  private Pool() {}

  /** Writes the file that the arguments name. */
  public static void main(String[] arguments) throws IOException {
    if (arguments.length != 2) {
      System.err.println("Usage: benchmarks/run pool DATA FILE");
      System.exit(2);
    }
    Data data = new Data(Path.of(arguments[0]));
    List<Tweet> wanted =
        data.semEvalSets("201[3-6]*-A").stream().flatMap(set -> set.unlabelled().stream()).toList();
    write(mostLike(wanted, data.emoji(Integer.MAX_VALUE), SIZE), Path.of(arguments[1]));
  }

  /** Returns the texts of the tweets whose words are likeliest among the wanted ones. */
  static List<String> mostLike(List<Tweet> wanted, List<Tweet> tweets, int count) {
    Map<String, Double> there = frequencies(wanted);
    Map<String, Double> weights = frequencies(tweets);
    weights.replaceAll(
        (word, here) ->
            DATE.matcher(word).matches()
                ? 0
                : Math.log((there.getOrDefault(word, 0.0) + SMOOTHING) / (here + SMOOTHING)));
    return tweets.stream()
        .map(Tweet::text)
        .filter(text -> text.length() < LONGEST)
        .<Candidate>mapMulti(
            (text, candidates) -> {
              Set<String> words = words(text);
              if (words.size() >= FEWEST_WORDS) {
                double sum =
                    words.stream().mapToDouble(word -> weights.getOrDefault(word, 0.0)).sum();
                candidates.accept(new Candidate(text, sum / words.size()));
              }
            })
        .sorted(Comparator.comparingDouble(Candidate::likeness).reversed())
        .limit(count)
        .map(Candidate::text)
        .toList();
  }

  private static Map<String, Double> frequencies(List<Tweet> tweets) {
    Map<String, Double> counts = new HashMap<>();
    tweets.forEach(
        tweet -> words(tweet.text()).forEach(word -> counts.merge(word, 1.0, Double::sum)));
    double total = counts.values().stream().mapToDouble(Double::doubleValue).sum();
    counts.replaceAll((word, count) -> count / total);
    return counts;
  }

  private static Set<String> words(String text) {
    return WORD.matcher(ADDRESS.matcher(text.toLowerCase(Locale.ROOT)).replaceAll(""))
        .results()
        .map(MatchResult::group)
        .collect(Collectors.toSet());
  }

  private static void write(List<String> texts, Path file) throws IOException {
    Random random = new Random(1);
    List<String> lines = new ArrayList<>(List.of("topic,text"));
    for (String text : texts) {
      List<String> names = NAME.matcher(text).results().map(MatchResult::group).toList();
      String topic = names.isEmpty() ? "" : names.get(random.nextInt(names.size()));
      boolean whole = random.nextDouble() < SHARE_WITH_EMOJI;
      lines.add(
          CSVFormat.RFC4180.format(
              topic, whole ? text : EMOJI.matcher(text).replaceAll("").strip()));
    }
    Files.write(file, lines);
  }
}
