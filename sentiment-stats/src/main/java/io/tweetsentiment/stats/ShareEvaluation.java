package io.tweetsentiment.stats;

import io.tweetsentiment.api.Interval;
import io.tweetsentiment.api.Prevalence;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * How well one method estimated the shares of some topics or samples. Each measure is the
 * unweighted mean of that of {@link ShareEstimate}, as in SemEval's subtasks D and E.
 */
public record ShareEvaluation(QuantificationMethod method, List<ShareEstimate> estimates) {
  /**
   * Creates an evaluation.
   *
   * @throws IllegalArgumentException if there are no estimates
   */
  public ShareEvaluation {
    estimates = List.copyOf(estimates);
    if (estimates.isEmpty()) {
      throw new IllegalArgumentException(
          "There are no shares to evaluate: no tweet has anything to read.");
    }
  }

  /** Estimates the shares of each group, passing over those with nothing to read. */
  static ShareEvaluation of(Aggregator aggregator, Map<String, List<Case>> groups) {
    List<ShareEstimate> estimates = new ArrayList<>();
    groups.forEach(
        (name, cases) -> {
          Prevalence estimate = aggregator.aggregate(cases.stream().map(Case::prediction).toList());
          if (estimate.hasData()) {
            List<Double> truth = Case.shares(aggregator.scale(), cases);
            estimates.add(new ShareEstimate(name, cases.size(), truth, estimate));
          }
        });
    return new ShareEvaluation(aggregator.method(), estimates);
  }

  /** Returns the mean Kullback-Leibler divergence, the main measure of subtask D. */
  public double kld() {
    return mean(ShareEstimate::kld);
  }

  /** Returns the mean absolute error. */
  public double absoluteError() {
    return mean(ShareEstimate::absoluteError);
  }

  /** Returns the mean relative absolute error. */
  public double relativeAbsoluteError() {
    return mean(ShareEstimate::relativeAbsoluteError);
  }

  /** Returns the mean earth mover's distance, the measure of subtask E. */
  public double emd() {
    return mean(ShareEstimate::emd);
  }

  /** Returns the fraction of intervals that hold the true share, if the method gives any. */
  public OptionalDouble coverage() {
    return estimates.stream()
        .flatMapToInt(
            e -> {
              List<Interval> intervals = e.estimate().intervals();
              return IntStream.range(0, intervals.size())
                  .map(c -> intervals.get(c).contains(e.truth().get(c)) ? 1 : 0);
            })
        .average();
  }

  /** Returns the mean width of the intervals, if the method gives any. */
  public OptionalDouble meanWidth() {
    return estimates.stream()
        .flatMap(e -> e.estimate().intervals().stream())
        .mapToDouble(Interval::width)
        .average();
  }

  /** Returns what was done instead, and why, if the method could not be used. */
  public Optional<String> fallback() {
    return estimates.get(0).estimate().fallback();
  }

  private double mean(ToDoubleFunction<ShareEstimate> measure) {
    return estimates.stream().mapToDouble(measure).average().orElseThrow();
  }
}
