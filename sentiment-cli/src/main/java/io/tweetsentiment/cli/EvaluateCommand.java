package io.tweetsentiment.cli;

import io.tweetsentiment.api.Decision;
import io.tweetsentiment.api.LabelledSet;
import io.tweetsentiment.api.LabelledTweet;
import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.cli.report.EvaluationReport;
import io.tweetsentiment.cli.report.Source;
import io.tweetsentiment.io.LeftOut;
import io.tweetsentiment.io.OutputFormat;
import io.tweetsentiment.stats.Evaluation;
import io.tweetsentiment.stats.MethodComparison;
import io.tweetsentiment.stats.QuantificationMethod;
import io.tweetsentiment.stats.ShareEvaluation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** A model's scores on labelled files. */
@Command(
    name = "evaluate",
    description = "Score a model's labels and shares against labelled tweets.",
    footer = {
      "%nExamples:",
      "  sentiment evaluate twitter-2017test-A.tsv --decision balanced",
      "  sentiment evaluate mine.csv --model mine.model --format jsonl"
    })
final class EvaluateCommand implements Callable<Integer> {
  private static final int BATCH = 8192;

  @ParentCommand Main main;
  @Mixin InputOptions input;
  @Mixin LabelOptions labels;
  @Mixin ModelOptions model;
  @Mixin OutputOptions output;
  @Mixin ReportOption reportOption;

  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = "Labelled tweets, scored together; - is standard input.")
  List<String> names = new ArrayList<>();

  @Option(
      names = "--decision",
      paramLabel = "RULE",
      order = 10,
      description = "likeliest (the default), or balanced, which macro-averaged measures reward.")
  Decision decision = Decision.LIKELIEST;

  @Option(
      names = "--method",
      paramLabel = "METHOD",
      order = 11,
      completionCandidates = MethodNames.class,
      description = "Score the shares of one of ${COMPLETION-CANDIDATES}. Default: compare all.")
  @Nullable QuantificationMethod method;

  @Option(
      names = "--seed",
      paramLabel = "N",
      order = 12,
      description = "Decides the samples with shifted class mixes. Default: 1.")
  long seed = 1;

  @Override
  public Integer call() throws IOException {
    LeftOut leftOut = new LeftOut();
    List<LabelledSet> sets =
        input.files(names, labels.addTo(input.options(), model.scale), main.terminal()).stream()
            .map(file -> file.labelled(leftOut))
            .toList();
    reportOption.write(
        main.terminal(),
        output,
        (out, page) -> {
          Evaluation evaluation = evaluate(sets, leftOut);
          main.terminal().note(leftOut);
          List<MethodComparison> compared =
              method == null ? evaluation.compareMethods(seed) : List.of();
          ShareEvaluation shares =
              evaluation.shares(method == null ? QuantificationMethod.STANDARD : method);
          Stream.concat(Stream.of(shares), compared.stream().map(MethodComparison::topics))
              .flatMap(used -> used.fallback().map(why -> used.method() + ": " + why).stream())
              .distinct()
              .forEach(main.terminal()::note);
          if (page != null) {
            Source source = new Source(names, model.name, leftOut);
            new EvaluationReport(source, evaluation, shares, compared).write(page);
          }
          new Scores(evaluation, shares, compared).write(output.formatOr(OutputFormat.TABLE), out);
        });
    return 0;
  }

  private Evaluation evaluate(List<LabelledSet> sets, LeftOut leftOut) throws IOException {
    if (sets.stream().allMatch(set -> set.tweets().isEmpty())) {
      main.terminal().note(leftOut);
      throw new IllegalArgumentException(String.join(", ", names) + ": no labelled tweets.");
    }
    try (SentimentClassifier classifier = model.load(main.models(), scaleOf(sets));
        Progress progress = new Progress(main.terminal(), "Classifying")) {
      List<LabelledTweet> gold = new ArrayList<>();
      for (LabelledSet set : sets) {
        List<LabelledTweet> placed = placed(set, classifier.scale());
        leftOut.add(
            "neutral, which two points have no place for", set.tweets().size() - placed.size());
        gold.addAll(placed);
      }
      List<Prediction> predictions = new ArrayList<>();
      while (predictions.size() < gold.size()) {
        List<LabelledTweet> batch =
            gold.subList(predictions.size(), Math.min(gold.size(), predictions.size() + BATCH));
        predictions.addAll(
            classifier.classifyAll(batch.stream().map(LabelledTweet::tweet).toList()));
        progress.update((double) predictions.size() / gold.size(), "");
      }
      return Evaluation.of(gold, predictions, decision, classifier.calibration().orElse(null));
    }
  }

  /** Returns the scale of the labels; of several, the finest that all the files can be put on. */
  private static Scale scaleOf(List<LabelledSet> sets) {
    Set<Scale> scales =
        sets.stream()
            .filter(set -> !set.tweets().isEmpty())
            .map(LabelledSet::scale)
            .collect(Collectors.toSet());
    return scales.size() == 1 ? scales.iterator().next() : Scale.THREE_POINT;
  }

  private static List<LabelledTweet> placed(LabelledSet set, Scale scale) {
    if (scale == Scale.FIVE_POINT && set.scale() != scale && !set.tweets().isEmpty()) {
      throw new IllegalArgumentException(
          "%s: its labels are on %s points, so they cannot score five. Use --scale %2$s."
              .formatted(set.name(), set.scale().size()));
    }
    return set.on(scale).tweets();
  }
}
