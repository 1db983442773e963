package io.tweetsentiment.cli;

import io.tweetsentiment.api.Decision;
import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Sentiment;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.io.Cells;
import io.tweetsentiment.io.OutputFormat;
import io.tweetsentiment.io.PredictionWriter;
import io.tweetsentiment.stats.Explainer;
import io.tweetsentiment.stats.Explanation;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

/** A label and probabilities for each tweet. */
@Command(
    name = "classify",
    description = "Tell how each tweet feels.",
    footer = {
      "%nExamples:",
      "  sentiment classify --text \"So glad I moved to Zorb\" --topic Zorb --explain",
      "  sentiment classify tweets.csv --output scored.csv"
    })
final class ClassifyCommand implements Callable<Integer> {
  private static final int WORDS_IN_A_CELL = 5;

  @ParentCommand Main main;
  @Mixin TweetInput input;
  @Mixin ModelOptions model;
  @Mixin OutputOptions output;

  @Option(
      names = "--decision",
      paramLabel = "RULE",
      order = 10,
      description =
          "likeliest (the default), or balanced, which treats all classes as equally common.")
  Decision decision = Decision.LIKELIEST;

  @Option(names = "--explain", order = 11, description = "Show how far each word moved the score.")
  boolean explain;

  @Override
  public Integer call() throws IOException {
    Tweets tweets = input.open(main.terminal());
    output.write(main.terminal(), out -> classify(tweets, out));
    return 0;
  }

  private void classify(Tweets tweets, OutputStream out) throws IOException {
    OutputFormat format = output.format(main.terminal());
    boolean hasHeader = format == OutputFormat.CSV || format == OutputFormat.TSV;
    List<List<String>> headers = hasHeader ? tweets.headers() : List.of();
    try (SentimentClassifier classifier = model.load(main.models())) {
      Function<Prediction, Sentiment> rule = decision.rule(classifier);
      PredictionWriter writer = new PredictionWriter(format, out, classifier.scale(), headers);
      tweets.process(
          explain ? new Explainer(classifier)::explainAll : batch -> unexplained(classifier, batch),
          (items, results) -> {
            for (int i = 0; i < items.size(); i++) {
              Prediction prediction = results.get(i).prediction();
              Map<String, ?> more =
                  explain ? Map.of("explanation", words(results.get(i), format)) : Map.of();
              writer.write(items.get(i).row(), prediction, rule.apply(prediction), more);
            }
            writer.flush();
          },
          !output.isOnScreen(main.terminal()));
      writer.flush();
    }
  }

  private static List<Explanation> unexplained(SentimentClassifier classifier, List<Tweet> batch) {
    return classifier.classifyAll(batch).stream().map(p -> new Explanation(p, List.of())).toList();
  }

  private static Object words(Explanation explanation, OutputFormat format) {
    if (format == OutputFormat.JSONL) {
      return explanation.contributions().stream()
          .map(
              word ->
                  Fields.of("text", word.text())
                      .and("start", word.start())
                      .and("end", word.end())
                      .and("effect", word.effect())
                      .map())
          .toList();
    }
    return explanation.strongest(WORDS_IN_A_CELL).stream()
        .filter(word -> Math.abs(word.effect()) >= 0.005)
        .map(word -> word.text() + " " + Cells.signed(word.effect()))
        .collect(Collectors.joining(", "));
  }
}
