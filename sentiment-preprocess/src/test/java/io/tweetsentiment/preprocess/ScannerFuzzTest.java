package io.tweetsentiment.preprocess;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.tweetsentiment.api.Tweet;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A target of config/fuzz. An input's first line is the topic, and the whole is the text. */
public class ScannerFuzzTest {
  private static final List<Normalizer> PRESETS =
      Stream.of(
              Preprocessing.STANDARD,
              Preprocessing.FINKI,
              Preprocessing.STACKED_GRU,
              Preprocessing.TWO_LAYER_CNN)
          .map(Normalizer::new)
          .toList();

  @ParameterizedTest
  @MethodSource("keptInputs")
  void aKeptInputGivesTokensThatLieInItsText(File input) throws IOException {
    fuzzerTestOneInput(Files.readAllBytes(input.toPath()));
  }

  static File[] keptInputs() {
    return new File("src/test/resources/fuzz/ScannerFuzzTest").listFiles();
  }

  public static void fuzzerTestOneInput(byte[] input) {
    check(new String(input, UTF_8));
    check(ByteBuffer.wrap(input).asCharBuffer().toString()); // reaches lone surrogates
  }

  private static void check(String text) {
    Tweet tweet = Tweet.about(text.lines().findFirst().orElse(""), text);
    DistantLabels.label(tweet);
    for (Normalizer normalizer : PRESETS) {
      int start = 0;
      for (Token token : normalizer.tokens(tweet)) {
        assertThat(token.text()).isNotEmpty().doesNotContainAnyWhitespaces();
        assertThat(token.start()).isBetween(start, token.end() - 1);
        assertThat(token.end()).isLessThanOrEqualTo(text.length());
        start = token.start();
      }
    }
  }
}
