package io.tweetsentiment.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A target of config/fuzz. An input is a file, which is read in every format. */
public class TweetFileFuzzTest {
  private static final List<Consumer<TweetFile>> USES =
      List.of(TweetFile::labelled, TweetFileFuzzTest::readEveryValue);

  @ParameterizedTest
  @MethodSource("keptInputs")
  void aKeptInputIsReadOrRefusedByName(File input) throws IOException {
    fuzzerTestOneInput(Files.readAllBytes(input.toPath()));
  }

  static File[] keptInputs() {
    return new File("src/test/resources/fuzz/TweetFileFuzzTest").listFiles();
  }

  public static void fuzzerTestOneInput(byte[] input) {
    for (InputFormat format : InputFormat.values()) {
      ReadOptions options =
          ReadOptions.defaults().withFormat(format).withSkipInvalid(input.length % 2 == 0);
      for (Consumer<TweetFile> use : USES) {
        try {
          use.accept(TweetFile.of("input", new ByteArrayInputStream(input), options));
        } catch (TweetFileException e) {
          assertThat(e).hasMessageStartingWith("input");
        }
      }
    }
  }

  private static void readEveryValue(TweetFile file) {
    try (RowReader rows = file.open(new LeftOut())) {
      rows.map(
              row -> {
                row.columns().forEach(row::value);
                return List.of(row.id(), row.tweet(), rows.time(row));
              })
          .forEach(values -> {});
    }
  }
}
