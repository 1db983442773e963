package io.tweetsentiment.benchmarks.reproduce;

import io.tweetsentiment.api.Decision;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.benchmarks.Markdown;
import io.tweetsentiment.djl.Recipe;
import io.tweetsentiment.djl.Training;
import io.tweetsentiment.djl.vectors.SkipGram;
import io.tweetsentiment.preprocess.Normalizer;
import io.tweetsentiment.preprocess.Preprocessing;
import io.tweetsentiment.stats.Evaluation;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Our skip-gram beside fastText's, on the same tweets with the same settings. */
final class VectorComparison {
  private static final int EPOCHS = 2;

  private VectorComparison() {}

  static void run(Lab lab) throws IOException, InterruptedException {
    Path words = lab.work().resolve("words.txt");
    Normalizer normalizer = new Normalizer(Preprocessing.STANDARD);
    try (Stream<Tweet> tweets = lab.unlabelled().open();
        PrintWriter out = new PrintWriter(Files.newBufferedWriter(words))) {
      tweets.forEach(tweet -> out.println(String.join(" ", normalizer.words(tweet))));
    }
    Markdown.head("Vectors", "Seconds", "CPU seconds", "2016 B recall, balanced");

    long start = System.nanoTime();
    Duration before = cpuTime(ProcessHandle.current());
    Path ours = lab.work().resolve("ours.vec");
    new SkipGram().withEpochs(EPOCHS).train(lab.unlabelled(), done -> {}).write(ours);
    report(lab, "embed", ours, start, cpuTime(ProcessHandle.current()).minus(before));

    start = System.nanoTime();
    Duration cpu = fastText(words, lab.work().resolve("fasttext"));
    report(lab, "fastText", lab.work().resolve("fasttext.vec"), start, cpu);
  }

  /** Runs fastText, which must be on the PATH, and returns its CPU time. */
  private static Duration fastText(Path input, Path output)
      throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(
                "fasttext", "skipgram", "-input", input.toString(), "-output", output.toString()));
    command.addAll(
        List.of(
            "-dim",
            "200",
            "-ws",
            "5",
            "-neg",
            "5",
            "-minCount",
            "5",
            "-maxn",
            "0",
            "-verbose",
            "0"));
    command.addAll(
        List.of("-epoch", "" + EPOCHS, "-thread", "" + Runtime.getRuntime().availableProcessors()));
    Process process = new ProcessBuilder(command).inheritIO().start();
    Duration cpu = Duration.ZERO;
    while (!process.waitFor(200, TimeUnit.MILLISECONDS)) {
      cpu = Collections.max(List.of(cpu, cpuTime(process.toHandle())));
    }
    if (process.exitValue() != 0) {
      throw new IOException("fastText failed: " + command);
    }
    return cpu;
  }

  private static Duration cpuTime(ProcessHandle process) {
    return process.info().totalCpuDuration().orElse(Duration.ZERO);
  }

  private static void report(Lab lab, String name, Path vectors, long start, Duration cpu)
      throws IOException {
    long seconds = Duration.ofNanos(System.nanoTime() - start).toSeconds();
    Lab.Plan plan =
        () ->
            Papers.in2016(
                lab, Training.of(Recipe.standard()).vectors(vectors), "2016{train,dev}-BD", "BD");
    Runs runs = lab.seeds("vectors-" + name, lab.data().semEval("2016test-BD"), plan);
    Markdown.row(
        name,
        "" + seconds,
        "" + cpu.toSeconds(),
        runs.cell(Decision.BALANCED, Evaluation::macroRecall));
  }
}
