package io.tweetsentiment.djl;

import static io.tweetsentiment.api.Scale.THREE_POINT;

import io.tweetsentiment.api.LabelledSet;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.djl.internal.train.Lesson;
import io.tweetsentiment.djl.internal.train.Loop;
import io.tweetsentiment.djl.internal.train.Split;
import io.tweetsentiment.djl.internal.train.Target;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A model whose answers on unlabelled tweets are learned (Hinton, Vinyals and Dean 2015). */
record Teacher(SentimentModel model, String name, List<Tweet> tweets) {
  /** Returns the answers for a student on these scales, less the texts that recur in some sets. */
  List<Lesson> lessons(List<Scale> scales, List<LabelledSet> withheld, Loop.Settings settings)
      throws IOException {
    List<Scale> shared = scales.stream().filter(model.scales()::contains).toList();
    if (shared.isEmpty()) {
      throw new IllegalArgumentException(
          "The teacher answers on none of the scales to train. Choose one of its %s, or another teacher."
              .formatted(model.scales().stream().map(Scale::size).toList()));
    }
    Scale finest = shared.get(shared.size() - 1);
    // The public five-point labels all have a topic, so without one a teacher is surer on three.
    Scale overall = shared.contains(THREE_POINT) ? THREE_POINT : finest;
    Map<Scale, List<Tweet>> questions =
        tweets.stream()
            .filter(Split.isNotIn(withheld))
            .collect(
                Collectors.groupingBy(
                    tweet -> tweet.topic() == null ? overall : finest,
                    TreeMap::new,
                    Collectors.toList()));
    List<Lesson> lessons = new ArrayList<>();
    for (Map.Entry<Scale, List<Tweet>> asked : questions.entrySet()) {
      lessons.addAll(lessonsOn(asked.getKey(), asked.getValue(), settings));
    }
    return lessons;
  }

  private List<Lesson> lessonsOn(Scale scale, List<Tweet> some, Loop.Settings settings)
      throws IOException {
    List<Object> deciding =
        List.of(model.recipe(), model.state().weightHashes(), model.calibrations(), scale, some);
    double[] answers =
        settings.checkpoints().once("answers", deciding, () -> answers(scale, some, settings));
    List<Lesson> lessons = new ArrayList<>();
    for (int i = 0, at = 0; i < some.size(); i++, at += scale.size()) {
      if (!Double.isNaN(answers[at])) {
        List<Double> shares = Arrays.stream(answers, at, at + scale.size()).boxed().toList();
        lessons.add(
            new Lesson(
                some.get(i), new Target(scale, shares, Target.MAIN_HEADS), Lesson.NO_SOURCE));
      }
    }
    return lessons;
  }

  /** Returns each tweet's probabilities, or NaNs where the teacher cannot read it and guesses. */
  private double[] answers(Scale scale, List<Tweet> some, Loop.Settings settings) {
    settings
        .listener()
        .note(
            "The teacher is answering %s tweets on %s points."
                .formatted(some.size(), scale.size()));
    try (SentimentClassifier classifier = model.classifier(scale, settings.compute())) {
      return classifier.classifyAll(some).stream()
          .flatMapToDouble(
              answer ->
                  Arrays.stream(answer.probabilities())
                      .map(p -> answer.flags().isEmpty() ? p : Double.NaN))
          .toArray();
    }
  }
}
