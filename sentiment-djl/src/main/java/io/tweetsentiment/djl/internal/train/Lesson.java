package io.tweetsentiment.djl.internal.train;

import io.tweetsentiment.api.LabelledSet;
import io.tweetsentiment.api.Sentiment;
import io.tweetsentiment.api.Tweet;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A tweet with what it teaches.
 *
 * @param source the number of the set whose annotators gave the label, or {@link #NO_SOURCE}
 */
public record Lesson(Tweet tweet, Target target, int source) {
  /** Marks a label that is taken as it stands, with no allowance for how its annotators lean. */
  public static final int NO_SOURCE = -1;

  Lesson(Tweet tweet, Target target) {
    this(tweet, target, NO_SOURCE);
  }

  /** Returns the lessons of a labelled set. */
  public static Stream<Lesson> of(LabelledSet set, int head, int source) {
    Map<Sentiment, Target> targets = new EnumMap<>(Sentiment.class);
    return set.tweets().stream()
        .map(
            labelled ->
                new Lesson(
                    labelled.tweet(),
                    targets.computeIfAbsent(labelled.label(), l -> Target.of(set.scale(), l, head)),
                    source));
  }
}
