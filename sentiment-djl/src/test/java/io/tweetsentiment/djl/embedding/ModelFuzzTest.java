package io.tweetsentiment.djl.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.djl.Compute;
import io.tweetsentiment.djl.ModelFileException;
import io.tweetsentiment.djl.SentimentModel;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A target of config/fuzz. An input that starts with {@code m}, {@code v} or {@code h} replaces the
 * manifest, the vocabulary or the weights' header of a good model, with checksums to match, so that
 * the code behind them is reached. Any other is a whole file. A model that loads must also run.
 */
public class ModelFuzzTest {
  @ParameterizedTest
  @MethodSource("keptInputs")
  void aKeptInputIsRefusedOrClassifies(File input) throws IOException {
    fuzzerTestOneInput(Files.readAllBytes(input.toPath()));
  }

  static File[] keptInputs() {
    return new File("src/test/resources/fuzz/ModelFuzzTest").listFiles();
  }

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    SentimentModel model;
    try {
      model = SentimentModel.read(new ByteArrayInputStream(file(input)), "input");
    } catch (ModelFileException e) {
      assertThat(e.getMessage()).hasSizeLessThan(400).doesNotContain("\n");
      return;
    }
    for (Scale scale : model.scales()) {
      try (SentimentClassifier classifier = model.classifier(scale, Compute.cpu().withThreads(1))) {
        assertThat(classifier.classify(Tweet.about("train", "so lovly, thisphone!")).scale())
            .isEqualTo(scale);
      }
    }
  }

  private static byte[] file(byte[] input) throws IOException {
    if (input.length == 0 || "mvh".indexOf(input[0]) < 0) {
      return input;
    }
    ModelParts parts = new ModelParts(Files.readAllBytes(FormatOneTest.FILE));
    byte[] part = Arrays.copyOfRange(input, 1, input.length);
    switch (input[0]) {
      case 'm' -> parts.entries.put(ModelParts.MANIFEST, part);
      case 'v' -> parts.put(ModelParts.VOCABULARY, part);
      default -> parts.put(ModelParts.WEIGHTS, parts.withHeader(part));
    }
    return parts.zipped();
  }
}
