package io.tweetsentiment.djl.internal.train;

import io.tweetsentiment.api.LabelledSet;
import io.tweetsentiment.api.Tweet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Labelled sets parted into training and validation, with no text on both sides. */
public record Split(List<LabelledSet> training, List<LabelledSet> validation) {
  private static final double HELD_OUT_SHARE = 0.15;
  private static final int FEWEST_TOPICS = 10;
  private static final int MOST_SAMPLED = 2000;

  /** Takes the validation sets as given. */
  public static Split given(List<LabelledSet> sets, List<LabelledSet> validation) {
    return new Split(without(sets, validation), validation);
  }

  /**
   * Holds out whole topics where there are enough, and a sample of the other tweets. The choice
   * follows hashes and not the seed, so that runs with different settings can be compared.
   */
  public static Split holdingOut(List<LabelledSet> sets) {
    List<Tweet> all = sets.stream().flatMap(set -> set.unlabelled().stream()).toList();
    Map<Long, Set<Long>> byTopic = new TreeMap<>();
    for (Tweet tweet : all) {
      if (tweet.topic() != null) {
        byTopic.computeIfAbsent(TextKey.of(tweet.topic()), k -> new HashSet<>()).add(key(tweet));
      }
    }
    Set<Long> held = new HashSet<>();
    Set<Long> others = all.stream().map(Split::key).collect(Collectors.toCollection(TreeSet::new));
    if (byTopic.size() >= FEWEST_TOPICS) {
      double room = 2 * HELD_OUT_SHARE * others.size(); // one topic may be most of the data
      byTopic.values().forEach(others::removeAll);
      byTopic.values().stream()
          .filter(topic -> held.size() + topic.size() <= room)
          .limit(Math.round(HELD_OUT_SHARE * byTopic.size()))
          .forEachOrdered(held::addAll);
    }
    others.stream()
        .limit(Math.min(MOST_SAMPLED, (long) (HELD_OUT_SHARE * others.size())))
        .forEach(held::add);
    return new Split(select(sets, key -> !held.contains(key)), select(sets, held::contains));
  }

  /** Returns the sets less the tweets whose text recurs in others. */
  public static List<LabelledSet> without(List<LabelledSet> sets, List<LabelledSet> others) {
    Set<Long> keys = new HashSet<>();
    others.forEach(set -> set.unlabelled().forEach(tweet -> keys.add(key(tweet))));
    return select(sets, key -> !keys.contains(key));
  }

  private static List<LabelledSet> select(List<LabelledSet> sets, Predicate<Long> keys) {
    return sets.stream()
        .map(
            set ->
                new LabelledSet(
                    set.name(),
                    set.scale(),
                    set.tweets().stream().filter(t -> keys.test(key(t.tweet()))).toList()))
        .toList();
  }

  private static long key(Tweet tweet) {
    return TextKey.of(tweet.text());
  }
}
