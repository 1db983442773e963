package io.tweetsentiment.benchmarks.peers;

import static io.tweetsentiment.api.Scale.THREE_POINT;

import io.tweetsentiment.api.Decision;
import io.tweetsentiment.api.LabelledTweet;
import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Sentiment;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.benchmarks.Data;
import io.tweetsentiment.benchmarks.Markdown;
import io.tweetsentiment.benchmarks.Program;
import io.tweetsentiment.benchmarks.Scratch;
import io.tweetsentiment.djl.Compute;
import io.tweetsentiment.djl.SentimentModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;

/** {@code benchmarks/run peers DATA_FOLDER PLOT.svg [TEST]} compares systems on subtask A. */
public final class Peers {
  private static final List<String> SETS =
      List.of(
          ("2013train 2013dev 2013test 2014sarcasm 2014test 2015train 2015test"
                  + " 2016train 2016dev 2016devtest 2016test 2017test")
              .split(" ", -1));
  private static final int CORENLP_SAMPLE = 300;
  private static final int WARM_UP_CALL = 1000;
  private static final long WARM_UP_NANOS = 3_000_000_000L;

  private final Data data;
  private final Scratch scratch;
  private final String testName;
  private final List<LabelledTweet> test;
  private final Map<String, Result> best = new LinkedHashMap<>();

  private Peers(Data data, Scratch scratch, String testName) {
    this.data = data;
    this.scratch = scratch;
    this.testName = testName;
    test = new ArrayList<>(data.semEval(testName + "-A").tweets());
    Collections.shuffle(test, new Random(1)); // so that its start is a fair sample
  }

  /** Prints the table, and writes the plot of each system's better rule. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    String testName = arguments.length > 2 ? arguments[2] : "2017test";
    if (arguments.length < 2 || !SETS.contains(testName)) {
      System.err.println("Usage: benchmarks/run peers DATA_FOLDER PLOT.svg [2016test|2017test]");
      System.exit(2);
    }
    try (Scratch scratch = new Scratch()) {
      Peers peers = new Peers(new Data(Path.of(arguments[0])), scratch, testName);
      peers.measure();
      Files.writeString(
          Path.of(arguments[1]), Plot.svg(peers.best.values(), SentimentModel.bundledNames()));
    }
  }

  /** Returns a tweet's text on one line. */
  static String line(LabelledTweet tweet) {
    return tweet.tweet().text().replaceAll("\\s", " ");
  }

  private void measure() throws IOException, InterruptedException {
    Markdown.head("System", "Decision rule", "Tweets", "Macro-recall", "Tweets/s");
    SentimentModel.bundledNames().forEach(this::bundled);
    List<LabelledTweet> earlier =
        SETS.subList(0, SETS.indexOf(testName)).stream()
            .flatMap(name -> data.semEval(name + "-A").tweets().stream())
            .distinct()
            .toList();
    new FastText(scratch).measure(earlier, test).forEach(this::report);
    program("VADER", "compound score beyond 0.05", Program.python("vader.py"), test);
    if (ClassLoader.getSystemResource("edu/stanford/nlp/pipeline/StanfordCoreNLP.class") == null) {
      System.err.println("CoreNLP is left out. PROFILES=peers adds it.");
      return;
    }
    Program coreNlp = Program.java(Program.source("CoreNlp.java"));
    program("CoreNLP", "sum over sentences", coreNlp, test.subList(0, CORENLP_SAMPLE));
  }

  /** Warms up on other tweets, so that the timed pass meets the test's for the first time. */
  private void bundled(String name) {
    try (SentimentClassifier classifier =
        SentimentModel.bundled(name).classifier(THREE_POINT, Compute.cpu().withThreads(1))) {
      List<Tweet> other = data.semEval(SETS.get(0) + "-A").unlabelled().subList(0, WARM_UP_CALL);
      for (long start = System.nanoTime(); System.nanoTime() - start < WARM_UP_NANOS; ) {
        classifier.classifyAll(other);
      }
      List<Tweet> tweets = test.stream().map(LabelledTweet::tweet).toList();
      long start = System.nanoTime();
      List<Prediction> predictions = classifier.classifyAll(tweets);
      double rate = tweets.size() * 1e9 / (System.nanoTime() - start);
      for (Decision decision : Decision.values()) {
        List<Sentiment> labels = predictions.stream().map(decision.rule(classifier)).toList();
        report(Result.of(name, decision.toString(), test, labels, rate));
      }
    }
  }

  /** Runs a program that prints its seconds, and then -1, 0 or 1 for each tweet. */
  private void program(String system, String rule, Program program, List<LabelledTweet> gold)
      throws IOException, InterruptedException {
    Path input = Files.write(scratch.file("input"), gold.stream().map(Peers::line).toList());
    program.with(input).run(scratch.file("output"));
    List<String> lines = Files.readAllLines(scratch.file("output"));
    List<Sentiment> labels =
        lines.stream()
            .skip(1)
            .map(s -> THREE_POINT.classes().get(Integer.parseInt(s) + 1))
            .toList();
    report(Result.of(system, rule, gold, labels, gold.size() / Double.parseDouble(lines.get(0))));
  }

  private void report(Result result) {
    best.merge(result.system(), result, (a, b) -> a.macroRecall() >= b.macroRecall() ? a : b);
    Markdown.row(
        result.system(),
        result.rule(),
        String.format(Locale.ROOT, "%,d", result.tweets()),
        String.format(Locale.ROOT, "%.3f", result.macroRecall()),
        Markdown.figure(result.rate()));
  }
}
