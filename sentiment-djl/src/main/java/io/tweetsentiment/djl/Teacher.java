package io.tweetsentiment.djl;

import static io.tweetsentiment.api.Scale.THREE_POINT;

import io.tweetsentiment.api.LabelledSet;
import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.djl.internal.train.Lesson;
import io.tweetsentiment.djl.internal.train.Split;
import io.tweetsentiment.djl.internal.train.Target;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A model whose answers on unlabelled tweets are learned (Hinton, Vinyals and Dean 2015). */
record Teacher(SentimentModel model, String name, List<Tweet> tweets) {
  /** Returns the answers for a student on these scales, less the texts that recur in some sets. */
  List<Lesson> lessons(List<Scale> scales, List<LabelledSet> withheld, Compute compute) {
    List<Scale> shared = scales.stream().filter(model.scales()::contains).toList();
    if (shared.isEmpty()) {
      throw new IllegalArgumentException(
          "The teacher answers on none of the scales to train. Choose one of its %s, or another teacher."
              .formatted(model.scales().stream().map(Scale::size).toList()));
    }
    Scale finest = shared.get(shared.size() - 1);
    // The public five-point labels all have a topic, so without one a teacher is surer on three.
    Scale overall = shared.contains(THREE_POINT) ? THREE_POINT : finest;
    List<Lesson> lessons = new ArrayList<>();
    tweets.stream()
        .filter(Split.isNotIn(withheld))
        .collect(
            Collectors.groupingBy(
                tweet -> tweet.topic() == null ? overall : finest,
                TreeMap::new,
                Collectors.toList()))
        .forEach((scale, some) -> lessons.addAll(answers(scale, some, compute)));
    return lessons;
  }

  private List<Lesson> answers(Scale scale, List<Tweet> some, Compute compute) {
    try (SentimentClassifier classifier = model.classifier(scale, compute)) {
      List<Prediction> answers = classifier.classifyAll(some);
      List<Lesson> lessons = new ArrayList<>();
      for (int i = 0; i < some.size(); i++) {
        if (answers.get(i).flags().isEmpty()) { // a teacher that cannot read a tweet only guesses
          List<Double> shares = Arrays.stream(answers.get(i).probabilities()).boxed().toList();
          lessons.add(
              new Lesson(
                  some.get(i), new Target(scale, shares, Target.MAIN_HEADS), Lesson.NO_SOURCE));
        }
      }
      return lessons;
    }
  }
}
