package io.tweetsentiment.stats;

import io.tweetsentiment.api.Calibration;
import io.tweetsentiment.api.Decision;
import io.tweetsentiment.api.LabelledTweet;
import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.Tweet;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Invented tweets whose right probabilities are known: a tweet of class c gives a signal that is
 * normal around {@code SEPARATION * c}.
 */
final class Simulation {
  private static final double SEPARATION = 1.8;

  final List<LabelledTweet> gold = new ArrayList<>();
  final List<Prediction> raw = new ArrayList<>();

  private final Scale scale;
  private final double[] trainingPrior;
  private final double overconfidence;
  private final Random random;

  /** With an overconfidence of 1 the raw probabilities are right for the training prior. */
  Simulation(long seed, double overconfidence, double... trainingPrior) {
    this.scale = Scale.ofPoints(trainingPrior.length);
    this.trainingPrior = trainingPrior;
    this.overconfidence = overconfidence;
    this.random = new Random(seed);
  }

  /** Adds tweets whose wording misleads the classifier by a slant. */
  Simulation add(String topic, int count, double slant, double... mix) {
    for (int i = 0; i < count; i++) {
      int truth = 0;
      for (double rest = random.nextDouble() - mix[0]; rest > 0; rest -= mix[truth]) {
        truth++;
      }
      double signal = SEPARATION * truth + slant + random.nextGaussian();
      double[] logits =
          Vectors.of(
              scale.size(),
              c ->
                  Math.log(trainingPrior[c])
                      - overconfidence * Math.pow(signal - SEPARATION * c, 2) / 2);
      gold.add(new LabelledTweet(Tweet.about(topic, "text"), scale.classes().get(truth)));
      raw.add(Prediction.of(scale, Vectors.softmax(logits)));
    }
    return this;
  }

  /** Adds topics that each have their own class mix and slant. */
  Simulation addTopics(int topics, int size, double slantDeviation) {
    for (int topic = 0; topic < topics; topic++) {
      double[] logits =
          Vectors.of(scale.size(), c -> Math.log(trainingPrior[c]) + random.nextGaussian());
      add("topic " + topic, size, slantDeviation * random.nextGaussian(), Vectors.softmax(logits));
    }
    return this;
  }

  Calibration fit() {
    return Calibrations.fit(gold, raw, trainingPrior);
  }

  List<Prediction> calibratedBy(Calibration calibration) {
    return raw.stream().map(calibration::apply).toList();
  }

  Evaluation evaluate(Calibration calibration, Decision decision) {
    return Evaluation.of(gold, calibratedBy(calibration), decision, calibration);
  }

  static double[] even(Scale scale) {
    return Vectors.of(scale.size(), c -> 1.0 / scale.size());
  }
}
