package io.tweetsentiment.stats;

import io.tweetsentiment.api.LabelledTweet;
import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Scale;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A prediction beside the truth.
 *
 * @param topic empty for a tweet without one
 * @param truth the index of the true class
 */
record Case(String topic, int truth, Prediction prediction) {
  /** Pairs tweets with their predictions, which must all be on the scale, as must the labels. */
  static List<Case> pair(Scale scale, List<LabelledTweet> gold, List<Prediction> predictions) {
    Batches.checkPaired(gold, predictions);
    List<Case> cases = new ArrayList<>();
    Iterator<LabelledTweet> tweets = gold.iterator();
    for (Prediction prediction : predictions) {
      Tally.checkScale(scale, prediction.scale());
      LabelledTweet tweet = tweets.next();
      String topic = Objects.requireNonNullElse(tweet.tweet().topic(), "");
      cases.add(new Case(topic, scale.indexOf(tweet.label()), prediction));
    }
    return cases;
  }

  /** Returns how many cases there are of each true class. */
  static double[] counts(Scale scale, List<Case> cases) {
    double[] counts = new double[scale.size()];
    cases.forEach(c -> counts[c.truth]++);
    return counts;
  }

  /** Returns the true shares among cases, of which there must be one. */
  static List<Double> shares(Scale scale, List<Case> cases) {
    return Vectors.toList(Vectors.normalized(counts(scale, cases)));
  }

  static Map<String, List<Case>> byTopic(List<Case> cases) {
    return cases.stream()
        .collect(Collectors.groupingBy(Case::topic, LinkedHashMap::new, Collectors.toList()));
  }

  /** Returns the cases of each true class, in the scale's order. */
  static List<List<Case>> byClass(Scale scale, List<Case> cases) {
    return IntStream.range(0, scale.size())
        .mapToObj(truth -> cases.stream().filter(c -> c.truth == truth).toList())
        .toList();
  }

  static Tally tally(Scale scale, List<Case> cases) {
    Tally tally = new Tally(scale);
    cases.forEach(c -> tally.add(c.prediction));
    return tally;
  }
}
