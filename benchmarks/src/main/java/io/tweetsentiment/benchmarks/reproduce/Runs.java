package io.tweetsentiment.benchmarks.reproduce;

import io.tweetsentiment.api.Calibration;
import io.tweetsentiment.api.Decision;
import io.tweetsentiment.api.LabelledSet;
import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.djl.SentimentModel;
import io.tweetsentiment.stats.Evaluation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** The scores of repeated runs, as table cells of mean and standard deviation. */
final class Runs {
  private final Map<Decision, List<Evaluation>> evaluations = new EnumMap<>(Decision.class);

  void add(SentimentModel model, LabelledSet test) {
    try (SentimentClassifier classifier = model.classifier(test.scale(), Lab.COMPUTE)) {
      List<Prediction> predictions = classifier.classifyAll(test.unlabelled());
      Calibration calibration = classifier.calibration().orElseThrow();
      for (Decision decision : Decision.values()) {
        evaluations
            .computeIfAbsent(decision, d -> new ArrayList<>())
            .add(Evaluation.of(test.tweets(), predictions, decision, calibration));
      }
    }
  }

  String cell(Decision decision, ToDoubleFunction<Evaluation> measure) {
    double[] values =
        evaluations.getOrDefault(decision, List.of()).stream().mapToDouble(measure).toArray();
    double mean = Arrays.stream(values).average().orElseThrow();
    double squares = Arrays.stream(values).map(value -> (value - mean) * (value - mean)).sum();
    return values.length == 1
        ? String.format(Locale.ROOT, "%.3f", mean)
        : String.format(Locale.ROOT, "%.3f ± %.3f", mean, Math.sqrt(squares / (values.length - 1)));
  }

  /** Returns two cells: by the likeliest label, then by the balanced decision. */
  String byBothRules(ToDoubleFunction<Evaluation> measure) {
    return cell(Decision.LIKELIEST, measure) + " | " + cell(Decision.BALANCED, measure);
  }
}
