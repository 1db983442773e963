package io.tweetsentiment.cli;

import io.tweetsentiment.api.Prevalence;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.cli.report.SharesReport;
import io.tweetsentiment.cli.report.Source;
import io.tweetsentiment.io.DateOrder;
import io.tweetsentiment.io.OutputFormat;
import io.tweetsentiment.io.PrevalenceWriter;
import io.tweetsentiment.io.ReadOptions;
import io.tweetsentiment.stats.Aggregator;
import io.tweetsentiment.stats.GroupedShares;
import io.tweetsentiment.stats.QuantificationMethod;
import io.tweetsentiment.stats.Tally;
import java.io.IOException;
import java.io.OutputStream;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

/** The shares of each class, per group. */
@Command(
    name = "quantify",
    description = "Tell what share of the tweets feel each way, with 90%% intervals.",
    footer = {
      "%nExamples:",
      "  sentiment quantify tweets.csv --topic Zorb --topic Quillo",
      "  sentiment quantify tweets.csv --by topic,week --zone Europe/Paris",
      "  sentiment quantify tweets.csv --report report.html"
    })
final class QuantifyCommand implements Callable<Integer> {
  private static final List<String> COUNTS = List.of("empty", "mostly_unknown");

  @ParentCommand Main main;
  @Mixin TweetInput input;
  @Mixin ModelOptions model;
  @Mixin OutputOptions output;
  @Mixin ReportOption reportOption;

  @Option(
      names = "--by",
      paramLabel = "KEY",
      split = ",",
      order = 10,
      description = "Group by topic (the default), hour, day, week, month or any column.")
  List<String> by = new ArrayList<>();

  @Option(
      names = "--zone",
      paramLabel = "ZONE",
      order = 11,
      description = "The time zone of the periods, and of times written without one. Default: UTC.")
  ZoneId zone = ZoneOffset.UTC;

  @Option(
      names = "--method",
      paramLabel = "METHOD",
      order = 12,
      completionCandidates = MethodNames.class,
      description =
          "One of ${COMPLETION-CANDIDATES}, or an acronym such as ACC. Only the first, the default, gives intervals.")
  QuantificationMethod method = QuantificationMethod.STANDARD;

  @Option(
      names = "--time-column",
      paramLabel = "NAME",
      order = 42,
      description = "The column of dates or times.")
  @Nullable String timeColumn;

  @Option(
      names = "--date-order",
      paramLabel = "ORDER",
      order = 43,
      description = "day-first or month-first, where the dates do not show it.")
  @Nullable DateOrder dateOrder;

  @Override
  public Integer call() throws IOException {
    ReadOptions options = input.input.options().withZone(zone);
    options = timeColumn == null ? options : options.withTimeColumn(timeColumn);
    options = dateOrder == null ? options : options.withDateOrder(dateOrder);
    Tweets tweets = input.open(main.terminal(), options);
    reportOption.write(main.terminal(), output, (out, page) -> quantify(tweets, out, page));
    return 0;
  }

  private void quantify(Tweets tweets, OutputStream out, @Nullable OutputStream page)
      throws IOException {
    Grouping grouping = new Grouping(by.isEmpty() ? List.of(Grouping.TOPIC) : by, zone);
    ReportedGrouping dated = new ReportedGrouping(grouping, timeColumn != null);
    try (SentimentClassifier classifier = model.load(main.models())) {
      Aggregator aggregator = Aggregator.of(method, classifier);
      GroupedShares<List<Object>> shares = new GroupedShares<>(aggregator);
      SharesReport report =
          page == null
              ? null
              : new SharesReport(
                  aggregator, grouping.timeless(grouping.names()), grouping.period(), zone);
      tweets.process(
          report == null ? grouping : dated,
          classifier::classifyAll,
          (items, predictions) -> {
            for (int i = 0; i < items.size(); i++) {
              Tweets.Item item = items.get(i);
              shares.add(item.group(), predictions.get(i));
              if (report != null) {
                report.add(
                    grouping.timeless(item.group()),
                    item.row().tweet(),
                    item.time(),
                    predictions.get(i));
              }
            }
          },
          true);
      if (report != null && page != null) {
        missingGroups(shares.tallies().keySet(), grouping.names(), tweets.topics())
            .forEach(group -> report.include(grouping.timeless(group)));
        report.write(new Source(input.names, model.name, tweets.leftOut()), page);
        dated.note().ifPresent(main.terminal()::note);
      }
      write(shares, grouping, tweets.topics(), classifier.scale(), out);
    }
  }

  private void write(
      GroupedShares<List<Object>> shares,
      Grouping grouping,
      List<String> topics,
      Scale scale,
      OutputStream out)
      throws IOException {
    Map<List<Object>, Prevalence> groups = new LinkedHashMap<>(shares.prevalences());
    Map<List<Object>, Tally> tallies = shares.tallies();
    for (List<Object> missing : missingGroups(groups.keySet(), grouping.names(), topics)) {
      groups.put(missing, Prevalence.noData(scale));
    }
    OutputFormat format = output.format(main.terminal());
    boolean ungrouped =
        format == OutputFormat.TABLE
            && by.isEmpty()
            && groups.keySet().equals(Set.of(List.<Object>of("")));
    PrevalenceWriter writer =
        new PrevalenceWriter(format, out, scale, ungrouped ? List.of() : grouping.names(), COUNTS);
    for (List<Object> group : grouping.sorted(groups.keySet(), topics)) {
      Tally tally = tallies.getOrDefault(group, new Tally(scale));
      writer.write(
          grouping.labels(group),
          Objects.requireNonNull(groups.get(group)),
          Fields.of("empty", tally.empty()).and("mostly_unknown", tally.mostlyUnknown()).map());
    }
    writer.flush();
    groups.values().stream()
        .flatMap(group -> group.fallback().stream())
        .distinct()
        .forEach(main.terminal()::note);
  }

  /** Returns a group to report as having no data for each topic, or input, with no tweets. */
  private static List<List<Object>> missingGroups(
      Set<List<Object>> found, List<String> keys, List<String> topics) {
    int topicKey = keys.indexOf(Grouping.TOPIC);
    if (topicKey < 0 || topics.isEmpty()) {
      return found.isEmpty() ? List.of(Collections.nCopies(keys.size(), "")) : List.of();
    }
    return topics.stream()
        .filter(
            topic ->
                found.stream()
                    .noneMatch(group -> topic.equalsIgnoreCase(group.get(topicKey).toString())))
        .map(
            topic ->
                keys.stream().<Object>map(key -> key.equals(Grouping.TOPIC) ? topic : "").toList())
        .toList();
  }
}
