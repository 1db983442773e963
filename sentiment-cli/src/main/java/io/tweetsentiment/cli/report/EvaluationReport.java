package io.tweetsentiment.cli.report;

import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.Sentiment;
import io.tweetsentiment.io.Cells;
import io.tweetsentiment.stats.ConfusionMatrix;
import io.tweetsentiment.stats.Evaluation;
import io.tweetsentiment.stats.MethodComparison;
import io.tweetsentiment.stats.ShareEstimate;
import io.tweetsentiment.stats.ShareEvaluation;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;

/**
 * The page of {@code evaluate}, and what {@code evaluation.mustache} reads.
 *
 * @param shares those of the method to draw
 * @param compared the methods to tabulate, if any
 */
public record EvaluationReport(
    Source source, Evaluation evaluation, ShareEvaluation shares, List<MethodComparison> compared) {
  private static final int MOST_TOPICS = 12;

  record Measure(String label, String value, String meaning) {}

  record Cell(String count, String percent, String shade, boolean right) {}

  record Truth(String label, List<Cell> cells, String precision) {}

  record Scatter(Sentiment sentiment, String label, String points) {}

  record Point(String name, double truth, double estimate, List<Double> interval) {}

  record Topic(String name, String size, List<Bar> bars) {}

  record Bar(String kind, List<Segment> segments) {}

  record Method(
      String name, String fallback, String error, String kld, String emd, String shifted) {}

  /** Writes the page, and leaves the stream open. */
  public void write(OutputStream out) throws IOException {
    Page.write("evaluation", this, out);
  }

  String title() {
    return "The model “" + source.modelName() + "” against the labels";
  }

  List<String> facts() {
    String tweets = Wording.count(evaluation.count(), "labelled tweet");
    return List.of(tweets, scale().size() + "-point scale", source.fileNames()).stream()
        .filter(fact -> !fact.isEmpty())
        .toList();
  }

  List<Measure> measures() {
    return List.of(
        new Measure("Accuracy", Wording.finePercent(evaluation.accuracy()), "of labels are right"),
        new Measure(
            "Macro-recall", fixed(evaluation.macroRecall()), "mean over classes; 1 is perfect"),
        new Measure("F1", fixed(evaluation.polarF1()), "without neutral; 1 is perfect"),
        new Measure(
            "Macro MAE", fixed(evaluation.macroAbsoluteError()), "steps off; 0 is perfect"));
  }

  List<Segment> legend() {
    return Segment.legend(scale());
  }

  List<Truth> confusion() {
    ConfusionMatrix matrix = evaluation.confusion();
    List<Truth> rows = new ArrayList<>();
    for (Sentiment truth : scale().classes()) {
      List<Cell> cells = scale().classes().stream().map(label -> cell(truth, label)).toList();
      boolean given = scale().classes().stream().anyMatch(c -> matrix.count(c, truth) > 0);
      String precision = given ? Wording.percent(matrix.precision(truth)) : "–";
      rows.add(new Truth(Wording.title(truth), cells, precision));
    }
    return rows;
  }

  private Cell cell(Sentiment truth, Sentiment label) {
    long count = evaluation.confusion().count(truth, label);
    long support = evaluation.confusion().support(truth);
    double share = (double) count / Math.max(1, support);
    String percent = support == 0 ? "–" : Wording.percent(share);
    return new Cell(Wording.number(count), percent, fixed(share), truth == label);
  }

  String reliability() {
    return Page.json(evaluation.reliability());
  }

  String calibrationError() {
    return points(evaluation.calibrationError());
  }

  String shareError() {
    return points(shares.absoluteError());
  }

  /** Returns how many intervals hold the true share; empty if there are none. */
  String coverage() {
    OptionalDouble coverage = shares.coverage();
    return coverage.isEmpty() ? "" : Wording.percent(coverage.getAsDouble());
  }

  /** Returns a chart per class, unless one topic would leave a single dot in each. */
  List<Scatter> scatters() {
    return scale().classes().stream()
        .filter(c -> shares.estimates().size() > 1)
        .map(c -> new Scatter(c, Wording.title(c), Page.json(pointsOf(c))))
        .toList();
  }

  private List<Point> pointsOf(Sentiment sentiment) {
    int c = scale().indexOf(sentiment);
    List<Point> points = new ArrayList<>();
    for (ShareEstimate topic : largest(SharesReport.MOST_LISTED)) {
      List<Double> interval =
          topic.estimate().intervals().stream()
              .skip(c)
              .findFirst()
              .map(ends -> List.of(ends.lower(), ends.upper()))
              .orElse(List.of());
      double estimate = topic.estimate().share(sentiment);
      points.add(new Point(name(topic), topic.truth().get(c), estimate, interval));
    }
    return points;
  }

  List<Topic> topics() {
    return largest(MOST_TOPICS).stream()
        .map(
            topic ->
                new Topic(
                    name(topic),
                    Wording.count(topic.count(), "tweet"),
                    List.of(
                        new Bar("True", Segment.of(scale(), topic.truth())),
                        new Bar("Estimated", Segment.of(topic.estimate())))))
        .toList();
  }

  String selection() {
    int all = shares.estimates().size();
    String dots = all > SharesReport.MOST_LISTED ? ", and dots " + SharesReport.MOST_LISTED : "";
    return all <= MOST_TOPICS
        ? ""
        : "Of %s topics, bars show the %s largest%s."
            .formatted(Wording.number(all), MOST_TOPICS, dots);
  }

  List<Method> methods() {
    return compared.stream()
        .map(
            method ->
                new Method(
                    method.topics().method().toString(),
                    method.topics().fallback().orElse(""),
                    points(method.topics().absoluteError()),
                    fixed(method.topics().kld()),
                    fixed(method.topics().emd()),
                    points(method.shifted().absoluteError())))
        .toList();
  }

  List<Source.Count> counts() {
    List<Source.Count> counts = new ArrayList<>();
    counts.add(new Source.Count("Scored", evaluation.count()));
    counts.addAll(source.rowsLeftOut());
    return counts;
  }

  List<String> caveats() {
    return shares.fallback().stream().toList();
  }

  private List<ShareEstimate> largest(int limit) {
    return shares.estimates().stream()
        .sorted(Comparator.comparingLong(topic -> -topic.count()))
        .limit(limit)
        .toList();
  }

  private String name(ShareEstimate topic) {
    boolean all = topic.name().isEmpty() && shares.estimates().size() == 1;
    return all ? "All tweets" : Wording.name(topic.name());
  }

  private Scale scale() {
    return evaluation.scale();
  }

  private static String fixed(double value) {
    return Cells.fixed(value, 3);
  }

  private static String points(double share) {
    return Cells.fixed(100 * share, 1);
  }
}
