package io.tweetsentiment.djl.internal.train;

import static io.tweetsentiment.api.Scale.FIVE_POINT;

import io.tweetsentiment.api.Calibration;
import io.tweetsentiment.api.LabelledSet;
import io.tweetsentiment.api.LabelledTweet;
import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.djl.internal.run.Inference;
import io.tweetsentiment.djl.internal.text.TextEncoder;
import io.tweetsentiment.stats.Evaluation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Held-out tweets, and how a network does on them. A set serves each scale no finer than its own.
 *
 * @param scales those of the model
 * @param mixes for some scales, the class mix at which the loss is taken in place of the tweets'
 *     own
 */
public record Validation(
    List<LabelledSet> sets, List<Scale> scales, Map<Scale, List<Double>> mixes) {
  /** Returns the validation of a phase that has no held-out tweets. */
  public static Validation none(List<Scale> scales) {
    return new Validation(List.of(), scales, Map.of());
  }

  /** The tweets that can be judged on one scale, with their uncalibrated predictions. */
  public record Answers(Scale scale, List<LabelledTweet> gold, List<Prediction> raw) {}

  /** Returns the answers for each scale. A tweet that is in several sets counts once on each. */
  public List<Answers> predict(Inference inference, TextEncoder encoder) {
    Map<Tweet, Integer> numbers = new LinkedHashMap<>();
    sets.forEach(
        set -> set.unlabelled().forEach(tweet -> numbers.putIfAbsent(tweet, numbers.size())));
    List<List<Prediction>> all =
        inference.predict(numbers.keySet().stream().map(encoder::encode).toList());
    List<Answers> answers = new ArrayList<>();
    for (Scale scale : scales) {
      List<Prediction> predictions = all.get(answers.size());
      Function<LabelledTweet, Prediction> answer =
          gold -> predictions.get(Objects.requireNonNull(numbers.get(gold.tweet())));
      List<LabelledTweet> gold =
          on(scale).distinct().filter(t -> !answer.apply(t).isEmpty()).toList();
      answers.add(new Answers(scale, gold, gold.stream().map(answer).toList()));
    }
    return answers;
  }

  boolean isEmpty() {
    return scales.stream().flatMap(this::on).findAny().isEmpty();
  }

  int contentHash() {
    return sets.stream()
        .flatMap(set -> set.tweets().stream())
        .map(Object::toString)
        .toList()
        .hashCode();
  }

  /**
   * Returns the cross-entropy, averaged over the scales. Calibration will undo overconfidence, so
   * each scale is given the best of a few temperatures, and a later epoch is not punished for it.
   */
  double loss(List<Answers> answers) {
    return answers.stream()
        .filter(scale -> !scale.gold().isEmpty())
        .mapToDouble(
            scale ->
                DoubleStream.of(1, 1.2, 1.5).map(t -> crossEntropy(scale, t)).min().orElseThrow())
        .average()
        .orElse(0);
  }

  /** Returns MAE^M on five points, and otherwise 1 less macro-recall, of the only scale. */
  double macroError(List<Answers> answers) {
    Answers only = answers.get(0);
    if (only.gold().isEmpty()) {
      return 0;
    }
    Evaluation evaluation = Evaluation.of(only.gold(), only.raw());
    return only.scale() == FIVE_POINT
        ? evaluation.macroAbsoluteError()
        : 1 - evaluation.macroRecall();
  }

  private double crossEntropy(Answers answers, double temperature) {
    double[] sums = new double[answers.scale().size()];
    int[] counts = new int[sums.length];
    for (int i = 0; i < answers.gold().size(); i++) {
      double[] weights = answers.raw().get(i).probabilities();
      Arrays.setAll(
          weights,
          c -> Math.pow(Math.max(weights[c], Calibration.SMALLEST_PROBABILITY), 1 / temperature));
      int truth = answers.scale().indexOf(answers.gold().get(i).label());
      sums[truth] -= Math.log(weights[truth] / Arrays.stream(weights).sum());
      counts[truth]++;
    }
    List<Double> mix = mixes.get(answers.scale());
    return mix == null
        ? Arrays.stream(sums).sum() / answers.gold().size()
        : IntStream.range(0, sums.length)
            .mapToDouble(c -> mix.get(c) * sums[c] / Math.max(1, counts[c]))
            .sum();
  }

  private Stream<LabelledTweet> on(Scale scale) {
    return sets.stream()
        .filter(set -> set.scale().size() >= scale.size())
        .flatMap(set -> set.on(scale).tweets().stream());
  }
}
