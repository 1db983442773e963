package io.tweetsentiment.benchmarks.peers;

import static io.tweetsentiment.api.Scale.THREE_POINT;

import io.tweetsentiment.api.LabelledTweet;
import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Sentiment;
import io.tweetsentiment.stats.Evaluation;
import java.util.List;

/**
 * How one system did by one decision rule.
 *
 * @param rate tweets a second, on one thread
 */
record Result(String system, String rule, int tweets, double macroRecall, double rate) {
  static Result of(
      String system, String rule, List<LabelledTweet> gold, List<Sentiment> labels, double rate) {
    List<Prediction> certain = labels.stream().map(Result::certain).toList();
    return new Result(system, rule, gold.size(), Evaluation.of(gold, certain).macroRecall(), rate);
  }

  private static Prediction certain(Sentiment label) {
    double[] probabilities = new double[THREE_POINT.size()];
    probabilities[THREE_POINT.indexOf(label)] = 1;
    return Prediction.of(THREE_POINT, probabilities);
  }
}
