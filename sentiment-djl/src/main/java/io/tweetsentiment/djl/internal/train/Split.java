package io.tweetsentiment.djl.internal.train;

import io.tweetsentiment.api.LabelledSet;
import io.tweetsentiment.api.LabelledTweet;
import io.tweetsentiment.api.Tweet;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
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

  private static final class Topic {
    final int firstSet;
    final Set<Long> texts = new HashSet<>();
    final DoubleSummaryStatistics labels = new DoubleSummaryStatistics();

    Topic(int firstSet) {
      this.firstSet = firstSet;
    }
  }

  /** Takes the validation sets as given. */
  public static Split given(List<LabelledSet> sets, List<LabelledSet> validation) {
    return new Split(without(sets, validation), validation);
  }

  /**
   * Holds out whole topics where there are enough, and a sample of the other tweets. The topics are
   * evenly spaced from the least liked to the most: a few random ones could have another class mix
   * than the rest, which the calibration would take for the usual one. The choice does not follow
   * the seed, so that runs with different settings can be compared.
   */
  public static Split holdingOut(List<LabelledSet> sets) {
    List<Tweet> all = sets.stream().flatMap(set -> set.unlabelled().stream()).toList();
    List<Topic> topics = topics(sets);
    Set<Long> held = new HashSet<>();
    Set<Long> others = all.stream().map(Split::key).collect(Collectors.toCollection(TreeSet::new));
    if (topics.size() >= FEWEST_TOPICS) {
      double room = 2 * HELD_OUT_SHARE * others.size(); // one topic may be most of the data
      double wanted = Math.round(HELD_OUT_SHARE * topics.size());
      int taken = 0;
      for (int i = 0; i < topics.size(); i++) {
        Set<Long> texts = topics.get(i).texts;
        others.removeAll(texts);
        boolean due = (i + 1) * wanted / topics.size() >= taken + 0.5;
        if (due && held.size() + texts.size() <= room) {
          held.addAll(texts);
          taken++;
        }
      }
    }
    others.stream()
        .limit(Math.min(MOST_SAMPLED, (long) (HELD_OUT_SHARE * others.size())))
        .forEach(held::add);
    Predicate<Tweet> isHeld = tweet -> held.contains(key(tweet));
    return new Split(select(sets, isHeld.negate()), select(sets, isHeld));
  }

  /** Returns the sets less the tweets whose text recurs in others. */
  public static List<LabelledSet> without(List<LabelledSet> sets, List<LabelledSet> others) {
    return select(sets, isNotIn(others));
  }

  /** Returns a test of whether a tweet's text is in none of some sets. */
  public static Predicate<Tweet> isNotIn(List<LabelledSet> sets) {
    Set<Long> keys = new HashSet<>();
    sets.forEach(set -> set.unlabelled().forEach(tweet -> keys.add(key(tweet))));
    return tweet -> !keys.contains(key(tweet));
  }

  /** Returns the topics by the set that first has them, and then by their mean label. */
  private static List<Topic> topics(List<LabelledSet> sets) {
    Map<Long, Topic> topics = new TreeMap<>();
    for (int i = 0; i < sets.size(); i++) {
      int set = i;
      for (LabelledTweet labelled : sets.get(set).tweets()) {
        String name = labelled.tweet().topic();
        if (name != null) {
          Topic topic = topics.computeIfAbsent(TextKey.of(name), k -> new Topic(set));
          topic.texts.add(key(labelled.tweet()));
          topic.labels.accept(labelled.label().value());
        }
      }
    }
    return topics.values().stream()
        .sorted(
            Comparator.<Topic>comparingInt(topic -> topic.firstSet)
                .thenComparingDouble(topic -> topic.labels.getAverage()))
        .toList();
  }

  private static List<LabelledSet> select(List<LabelledSet> sets, Predicate<Tweet> wanted) {
    return sets.stream()
        .map(
            set ->
                new LabelledSet(
                    set.name(),
                    set.scale(),
                    set.tweets().stream().filter(t -> wanted.test(t.tweet())).toList()))
        .toList();
  }

  private static long key(Tweet tweet) {
    return TextKey.of(tweet.text());
  }
}
