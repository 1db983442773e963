package io.tweetsentiment.benchmarks.speed;

import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.benchmarks.Program;
import io.tweetsentiment.benchmarks.Scratch;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;

/** Runs the command line from a CSV file to a JSON Lines file, with a heap of 256 MB. */
record Jobs(Scratch scratch) {
  /** Writes a file of that many rows, repeating the tweets, with a topic column unless 0. */
  Path csv(List<Tweet> tweets, int rows, int topics) throws IOException {
    List<String> cells =
        tweets.stream().map(tweet -> CSVFormat.RFC4180.format(tweet.text())).toList();
    Path file = scratch.file("input.csv");
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write(topics == 0 ? "id,text\n" : "id,topic,text\n");
      for (int row = 0; row < rows; row++) {
        String topic = topics == 0 ? "" : "brand" + row % topics + ",";
        out.write(row + "," + topic + cells.get(row % cells.size()) + "\n");
      }
    }
    return file;
  }

  /** Runs a command, and checks that it wrote that many lines. */
  Program.Cost run(int lines, Object... arguments) throws IOException, InterruptedException {
    Path output = scratch.file("output");
    Program.Cost cost =
        Program.sentiment()
            .with(arguments)
            .with("--format", "jsonl")
            .setting("JAVA_OPTS", "-Xmx256m")
            .run(output);
    try (Stream<String> written = Files.lines(output)) {
      long count = written.count();
      if (count != lines) {
        throw new IOException(arguments[0] + " wrote " + count + " lines, not " + lines);
      }
    }
    return cost;
  }
}
