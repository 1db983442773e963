package io.tweetsentiment.benchmarks.reproduce;

import io.tweetsentiment.api.Decision;
import io.tweetsentiment.api.LabelledSet;
import io.tweetsentiment.api.LabelledTweet;
import io.tweetsentiment.benchmarks.Markdown;
import io.tweetsentiment.djl.SentimentModel;
import io.tweetsentiment.djl.Training;
import io.tweetsentiment.stats.Evaluation;
import io.tweetsentiment.stats.QuantificationMethod;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** What fine-tuning {@code en} on part of another domain's tweets gains on the rest. */
final class FineTuning {
  private static final List<Integer> SIZES = List.of(50, 500, 2000);

  private FineTuning() {}

  static void run(Lab lab) throws IOException {
    List<LabelledTweet> all =
        new ArrayList<>(lab.data().file("extra/sanders.csv").labelled().tweets());
    Collections.shuffle(all, new Random(1));
    int most = Collections.max(SIZES);
    LabelledSet rest = LabelledSet.of("the rest", all.subList(most, all.size()));
    SentimentModel en = SentimentModel.bundled("en");
    Markdown.head("Tweets", "Recall, likeliest", "Recall, balanced", "Accuracy, likeliest", "KLD");
    Runs untuned = new Runs();
    untuned.add(en, rest);
    report(0, untuned);
    for (int size : SIZES) {
      report(
          size,
          lab.seeds(
              "tuned-" + size,
              rest,
              () -> Training.from(en).on(all.subList(0, size)).exclude(rest)));
    }
  }

  private static void report(int size, Runs runs) {
    Markdown.row(
        "" + size,
        runs.byBothRules(Evaluation::macroRecall),
        runs.cell(Decision.LIKELIEST, Evaluation::accuracy),
        runs.cell(Decision.LIKELIEST, e -> e.shares(QuantificationMethod.STANDARD).kld()));
  }
}
