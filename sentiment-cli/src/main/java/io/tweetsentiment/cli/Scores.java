package io.tweetsentiment.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tweetsentiment.api.Sentiment;
import io.tweetsentiment.io.OutputFormat;
import io.tweetsentiment.stats.ConfusionMatrix;
import io.tweetsentiment.stats.Evaluation;
import io.tweetsentiment.stats.MethodComparison;
import io.tweetsentiment.stats.ShareEvaluation;
import java.io.IOException;
import java.io.OutputStream;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The results of {@code evaluate}, in each format.
 *
 * @param shares those of the method that was asked for, on the real topics
 * @param compared every method, or none if one was asked for
 */
record Scores(Evaluation evaluation, ShareEvaluation shares, List<MethodComparison> compared) {
  void write(OutputFormat format, OutputStream out) throws IOException {
    switch (format) {
      case TABLE -> writeReadable(out);
      case JSONL -> Fields.write(List.of(nested()), format, out);
      case CSV, TSV -> Fields.write(flat(), format, out);
    }
  }

  private Fields labelMeasures() {
    return Fields.of("count", evaluation.count())
        .and("scale", evaluation.scale().size())
        .and("decision", evaluation.decision())
        .and("macro_recall", evaluation.macroRecall())
        .and("f1", evaluation.polarF1())
        .and("accuracy", evaluation.accuracy())
        .and("macro_mae", evaluation.macroAbsoluteError())
        .and("micro_mae", evaluation.microAbsoluteError())
        .and("calibration_error", evaluation.calibrationError())
        .and("topics", shares.estimates().size());
  }

  private static Fields measures(ShareEvaluation shares) {
    return Fields.of("kld", shares.kld())
        .and("ae", shares.absoluteError())
        .and("rae", shares.relativeAbsoluteError())
        .and("emd", shares.emd())
        .and("coverage", shares.coverage())
        .and("width", shares.meanWidth());
  }

  private static Fields named(ShareEvaluation shares) {
    return Fields.of("method", shares.method()).and("", measures(shares));
  }

  private static Fields both(MethodComparison method) {
    return named(method.topics()).and("shifted_", measures(method.shifted()));
  }

  private Fields nested() {
    Map<Sentiment, Object> confusion = new EnumMap<>(Sentiment.class);
    evaluation.scale().classes().forEach(truth -> confusion.put(truth, counts(truth).map()));
    return labelMeasures()
        .and("", named(shares))
        .and("confusion", confusion)
        .and("methods", compared.stream().map(method -> both(method).map()).toList());
  }

  private List<Fields> flat() {
    Stream<Fields> methods =
        compared.isEmpty() ? Stream.of(named(shares)) : compared.stream().map(Scores::both);
    return methods.map(method -> labelMeasures().and("", method)).toList();
  }

  private Fields counts(Sentiment truth) {
    Fields counts = new Fields();
    for (Sentiment label : evaluation.scale().classes()) {
      counts.and(label.toString(), evaluation.confusion().count(truth, label));
    }
    return counts;
  }

  private void writeReadable(OutputStream out) throws IOException {
    section(
        "%s tweets on %s points, with the %s label"
            .formatted(evaluation.count(), evaluation.scale().size(), evaluation.decision()),
        List.of(
            measure("macro-recall", evaluation.macroRecall()),
            measure("F1, without neutral", evaluation.polarF1()),
            measure("accuracy", evaluation.accuracy()),
            measure("MAE, macro", evaluation.macroAbsoluteError()),
            measure("MAE, micro", evaluation.microAbsoluteError()),
            measure("calibration error", evaluation.calibrationError())),
        out);
    section(
        "\nLabels given to each true class",
        evaluation.scale().classes().stream().map(this::classRow).toList(),
        out);
    int topics = shares.estimates().size();
    section(
        topics == 1
            ? "\nShares of all the tweets"
            : "\nShares, averaged over " + topics + " topics",
        compared.isEmpty()
            ? List.of(named(shares))
            : compared.stream().map(m -> named(m.topics())).toList(),
        out);
    if (!compared.isEmpty()) {
      section(
          "\nShares, averaged over %s samples of %s tweets with shifted class mixes"
              .formatted(MethodComparison.SAMPLES, MethodComparison.SAMPLE_SIZE),
          compared.stream().map(method -> named(method.shifted())).toList(),
          out);
    }
  }

  private Fields classRow(Sentiment truth) {
    ConfusionMatrix matrix = evaluation.confusion();
    return Fields.of("truth", truth)
        .and("", counts(truth))
        .and("recall", matrix.recall(truth))
        .and("precision", matrix.precision(truth));
  }

  private static Fields measure(String name, double value) {
    return Fields.of("measure", name).and("value", value);
  }

  private static void section(String title, List<Fields> rows, OutputStream out)
      throws IOException {
    out.write((title + "\n").getBytes(UTF_8));
    Fields.write(rows, OutputFormat.TABLE, out);
  }
}
