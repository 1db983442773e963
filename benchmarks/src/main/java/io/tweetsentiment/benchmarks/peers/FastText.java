package io.tweetsentiment.benchmarks.peers;

import static io.tweetsentiment.api.Scale.THREE_POINT;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import io.tweetsentiment.api.LabelledTweet;
import io.tweetsentiment.api.Sentiment;
import io.tweetsentiment.benchmarks.Program;
import io.tweetsentiment.benchmarks.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.ToDoubleFunction;

/** fastText with word pairs, on lower-case text with punctuation set apart, which is not timed. */
record FastText(Scratch scratch) {
  private static final String LABEL = "__label__";
  private static final int REPEATS = 20;

  List<Result> measure(List<LabelledTweet> training, List<LabelledTweet> test)
      throws IOException, InterruptedException {
    Path model = train(training);
    List<String> lines = test.stream().map(FastText::line).toList();
    List<String> repeated =
        Collections.nCopies(1 + REPEATS, lines).stream().flatMap(List::stream).toList();
    // "test" predicts without printing. The difference of two runs leaves out loading the model.
    double seconds = run("test", model, repeated, 1) - run("test", model, lines, 1);
    double rate = REPEATS * lines.size() / seconds;
    run("predict-prob", model, lines, THREE_POINT.size());
    List<String> answers = Files.readAllLines(scratch.file("output"));
    Map<Sentiment, Long> counts =
        training.stream().collect(groupingBy(LabelledTweet::label, counting()));
    return List.of(
        Result.of("fastText", "likeliest", test, labels(answers, label -> 1), rate),
        Result.of(
            "fastText", "balanced", test, labels(answers, c -> counts.getOrDefault(c, 0L)), rate));
  }

  private Path train(List<LabelledTweet> tweets) throws IOException, InterruptedException {
    List<String> lines = new ArrayList<>(tweets.stream().map(FastText::line).toList());
    Collections.shuffle(lines, new Random(1));
    fastText("supervised", "-input", Files.write(scratch.file("training"), lines))
        .with("-output", scratch.file("fasttext"), "-thread", 1)
        .with("-wordNgrams", 2, "-dim", 10)
        .run(scratch.file("output"));
    return scratch.file("fasttext.bin");
  }

  private double run(String command, Path model, List<String> lines, int labels)
      throws IOException, InterruptedException {
    Path input = Files.write(scratch.file("input"), lines);
    return fastText(command, model, input, labels).run(scratch.file("output")).seconds();
  }

  /** Reads lines of labels with their probabilities, and divides those by a prior. */
  private static List<Sentiment> labels(List<String> answers, ToDoubleFunction<Sentiment> prior) {
    List<Sentiment> labels = new ArrayList<>();
    for (String answer : answers) {
      String[] fields = answer.replace(LABEL, "").split(" ", -1);
      Map<Sentiment, Double> scores = new EnumMap<>(Sentiment.class);
      for (int i = 0; i + 1 < fields.length; i += 2) {
        Sentiment label = Sentiment.valueOf(fields[i]);
        scores.put(label, Double.parseDouble(fields[i + 1]) / prior.applyAsDouble(label));
      }
      labels.add(Collections.max(scores.entrySet(), Map.Entry.comparingByValue()).getKey());
    }
    return labels;
  }

  /** Returns the label, which prediction ignores, and the words. */
  private static String line(LabelledTweet tweet) {
    String text = Peers.line(tweet).toLowerCase(Locale.ROOT);
    return LABEL + tweet.label().name() + " " + text.replaceAll("[^\\p{L}\\p{N} ]", " $0 ");
  }

  private static Program fastText(Object... arguments) {
    return Program.tool("FASTTEXT", "fasttext").with(arguments);
  }
}
