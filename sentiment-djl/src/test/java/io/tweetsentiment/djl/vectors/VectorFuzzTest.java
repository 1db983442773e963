package io.tweetsentiment.djl.vectors;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A target of config/fuzz. An input is a file, named as its first byte suggests. */
public class VectorFuzzTest {
  @ParameterizedTest
  @MethodSource("keptInputs")
  void aKeptInputGivesFiniteRowsOrIsRefusedByName(File input) throws IOException {
    fuzzerTestOneInput(Files.readAllBytes(input.toPath()));
  }

  static File[] keptInputs() {
    return new File("src/test/resources/fuzz/VectorFuzzTest").listFiles();
  }

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    int first = input.length == 0 ? 0 : input[0];
    Path file = Files.createTempFile("vectors", first == 0x1f ? ".gz" : first == 'P' ? ".zip" : "");
    try {
      Files.write(file, input);
      WordVectors vectors = WordVectors.read(file, word -> !word.startsWith("skip"));
      for (String word : vectors.words()) {
        float[] row = vectors.vector(word).orElseThrow();
        assertThat(row).hasSize(vectors.dimension());
        assertThat(Rows.isWithin(row, Float.MAX_VALUE)).isTrue();
      }
    } catch (IOException e) {
      assertThat(e).hasMessageContaining(file.toString());
    } finally {
      Files.delete(file);
    }
  }
}
