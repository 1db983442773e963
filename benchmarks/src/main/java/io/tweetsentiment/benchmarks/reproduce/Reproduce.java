package io.tweetsentiment.benchmarks.reproduce;

import io.tweetsentiment.benchmarks.Data;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Runs one study and prints its table in Markdown. */
public final class Reproduce {
  private static final String USAGE =
      """
      Usage: benchmarks/run reproduce DATA STUDY WORK
        DATA   the data folder that docs/data.md describes
        STUDY  finki, stacked-gru, two-layer-cnn, vectors or fine-tuning
        WORK   a folder for vectors and models; a stopped study goes on from it""";

  private Reproduce() {}

  /** Runs the study that the arguments name. */
  public static void main(String[] args) throws IOException, InterruptedException {
    if (args.length != 3) {
      System.err.println(USAGE);
      System.exit(2);
    }
    Lab lab = new Lab(new Data(Path.of(args[0])), Files.createDirectories(Path.of(args[2])));
    switch (args[1]) {
      case "finki" -> Papers.finki(lab);
      case "stacked-gru" -> Papers.stackedGru(lab);
      case "two-layer-cnn" -> Papers.twoLayerCnn(lab);
      case "vectors" -> VectorComparison.run(lab);
      case "fine-tuning" -> FineTuning.run(lab);
      default -> {
        System.err.println(USAGE);
        System.exit(2);
      }
    }
  }
}
