package io.tweetsentiment.djl.internal.train;

import io.tweetsentiment.api.LabelledSet;
import io.tweetsentiment.api.Sentiment;
import io.tweetsentiment.api.Tweet;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Stream;

/** A tweet with what it teaches. */
public record Lesson(Tweet tweet, Target target) {
  /** Returns the lessons of a labelled set. */
  public static Stream<Lesson> of(LabelledSet set, int head) {
    Map<Sentiment, Target> targets = new EnumMap<>(Sentiment.class);
    return set.tweets().stream()
        .map(
            labelled ->
                new Lesson(
                    labelled.tweet(),
                    targets.computeIfAbsent(
                        labelled.label(), l -> Target.of(set.scale(), l, head))));
  }
}
