package io.tweetsentiment.djl.vectors;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.tweetsentiment.api.internal.WholeFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WordVectorsTest {
  private static final WordVectors TWO =
      WordVectors.of(List.of("tea", "😡"), new float[][] {{0.5f, -1}, {2, 3e-5f}});

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "tea 0.5 -1\n😡 2 3e-5\n",
        "2 2\ntea 0.5 -1 \n😡 2 3e-5 \n",
        "\uFEFF2 2\r\n\r\ntea\t0.5\t-1\r\n😡  2.0  0.00003",
        "tea .5 -1.\n😡 +2 3E-05\ntea 9 9\n"
      })
  void readsEachDialectAlike(String content) throws IOException {
    assertSame(readAll(text(content)), TWO);
  }

  @Test
  void readsWordsWithSpacesAndWordsThatAreNumbersOrBlanks() throws IOException {
    WordVectors vectors = readAll(text(". . . 1 2\n7 3 4\nat home 5 6\n\u0085 7 8\n"));
    assertThat(vectors.words()).containsExactly(". . .", "7", "at home", "\u0085");
    assertThat(vectors.vector("at home").orElseThrow()).containsExactly(5, 6);
  }

  @Test
  void asksOncePerRowAndParsesOnlyTheRowsKept() throws IOException {
    List<String> asked = new ArrayList<>();
    WordVectors vectors =
        WordVectors.read(
            text("a 1 2\nb x y\nc 3 4\n"), word -> asked.add(word) && word.equals("c"));
    assertThat(asked).containsExactly("a", "b", "c");
    assertThat(vectors.words()).containsExactly("c");
    assertThat(vectors.vector("a")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a 1 2/b 1 | line 2: expected 2 numbers
          a 1 2//b 1 2 3 | line 3: expected 2 numbers
          a 1 2/b 1 x | line 2: "x" is not a finite number
          a 1 2/b 1 NaN | line 2: "NaN" is not a finite number
          a 1 2/b 1 1e99 | line 2: "1e99" is not a finite number
          a,1,2 | line 1: expected a word and then numbers
          3 2/a 1 2 | ends after 1 of the 3 rows
          / | the file is empty
          """)
  void namesTheFileTheLineAndTheCause(String lines, String cause) throws IOException {
    assertRefused(text(lines.replace('/', '\n')), cause);
  }

  @Test
  void refusesMissingBinaryAndCutOffFiles() throws IOException {
    assertRefused(folder.resolve("none.txt"), "no such file");
    assertRefused(Files.write(folder.resolve("v.bin"), new byte[] {'a', ' ', -1, -2}), "binary");
    Path gzip = folder.resolve("v.gz");
    TWO.write(gzip);
    assertRefused(Files.write(gzip, Arrays.copyOf(Files.readAllBytes(gzip), 20)), "incomplete");
  }

  @Test
  void readsAZipOfOneFileAndListsTheFilesOfAnother() throws IOException {
    assertSame(readAll(zip("__MACOSX/._v.txt", "v.txt")), TWO);
    assertRefused(zip("50d.txt", "100d.txt"), "\"50d.txt\", \"100d.txt\"");
  }

  @Test
  void writesTheOrdinaryFormatOverAnOldFile() throws IOException {
    Path file = text("old");
    TWO.write(file);
    assertThat(file).usingCharset(UTF_8).hasContent("2 2\ntea 0.5 -1.0\n😡 2.0 3.0E-5\n");
    assertThat(folder.toFile().list()).containsExactly("vectors.txt");
  }

  @Test
  void aFailedWriteLeavesTheOldFile() throws IOException {
    Path file = text("old");
    assertThatIOException()
        .isThrownBy(
            () ->
                WholeFile.write(
                    file,
                    out -> {
                      out.write(1);
                      throw new IOException("disk full");
                    }));
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("vectors.txt");
  }

  @Property(seed = "1", tries = 30)
  void numbersSurviveAGzippedFileExactly(@ForAll @Size(min = 1, max = 20) float[] row)
      throws IOException {
    WordVectors vectors = WordVectors.of(List.of("10", "two words"), new float[][] {row, row});
    Path file = Files.createTempFile("vectors", ".txt.gz");
    try {
      vectors.write(file);
      assertSame(readAll(file), vectors);
    } finally {
      Files.delete(file);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " a", "a\n", "a\nb", "web 2.0", "tea"})
  void refusesWordsThatWouldNotReadBack(String word) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> WordVectors.of(List.of("tea", word), new float[][] {{1}, {2}}))
        .withMessageContaining('"' + word + '"');
  }

  @Test
  void sharesNoArrayWithItsCaller() {
    float[] row = {1};
    WordVectors vectors = WordVectors.of(List.of("a"), new float[][] {row});
    row[0] = 2;
    vectors.vector("a").orElseThrow()[0] = 3;
    assertThat(vectors.vector("a").orElseThrow()).containsExactly(1);
  }

  static void assertSame(WordVectors actual, WordVectors expected) {
    assertThat(actual.dimension()).isEqualTo(expected.dimension());
    assertThat(actual.words()).isEqualTo(expected.words());
    for (String word : expected.words()) {
      assertThat(actual.vector(word).orElseThrow()).isEqualTo(expected.vector(word).orElseThrow());
    }
  }

  private static void assertRefused(Path file, String cause) {
    assertThatIOException()
        .isThrownBy(() -> readAll(file))
        .withMessageContainingAll(file.toString(), cause);
  }

  private static WordVectors readAll(Path file) throws IOException {
    return WordVectors.read(file, word -> true);
  }

  private Path text(String content) throws IOException {
    return Files.writeString(folder.resolve("vectors.txt"), content);
  }

  private Path zip(String... names) throws IOException {
    Path file = folder.resolve("vectors.ZIP");
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(file))) {
      for (String name : names) {
        out.putNextEntry(new ZipEntry(name));
        out.write("tea 0.5 -1\n😡 2 3e-5\n".getBytes(UTF_8));
      }
    }
    return file;
  }
}
