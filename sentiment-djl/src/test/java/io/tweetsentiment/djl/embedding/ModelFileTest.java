package io.tweetsentiment.djl.embedding;

import static io.tweetsentiment.djl.embedding.ModelParts.MANIFEST;
import static io.tweetsentiment.djl.embedding.ModelParts.VOCABULARY;
import static io.tweetsentiment.djl.embedding.ModelParts.WEIGHTS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import com.sun.management.ThreadMXBean;
import io.tweetsentiment.djl.Compute;
import io.tweetsentiment.djl.ModelFileException;
import io.tweetsentiment.djl.SentimentModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ModelFileTest {
  private static final int BOMB = 24 << 20;
  private static byte[] file;

  interface Damage {
    void applyTo(ModelParts parts) throws IOException;
  }

  @BeforeAll
  static void train() throws IOException {
    file = TinyModel.bytes(TinyModel.model());
  }

  @Test
  void aSavedModelGivesTheSameAnswersAndTheSameBytesAgain(@TempDir Path folder) throws IOException {
    SentimentModel read = SentimentModel.read(TinyModel.save(folder));
    TinyModel.assertClose(
        TinyModel.answers(read, Compute.cpu()),
        TinyModel.answers(TinyModel.model(), Compute.cpu()),
        1e-6);
    assertThat(read.provenance()).isEqualTo(TinyModel.model().provenance());
    assertThat(TinyModel.bytes(read)).isEqualTo(file);
  }

  @Test
  void aModelThatWasZippedAgainLoads() throws IOException {
    assertThat(TinyModel.bytes(read(new ModelParts(file).zipped()))).isEqualTo(file);
  }

  @Test
  void aStreamMayComeInDropsAndStaysOpen() throws IOException {
    InputStream drops =
        new ByteArrayInputStream(file) {
          @Override
          public synchronized int read(byte[] bytes, int offset, int length) {
            return super.read(bytes, offset, Math.min(length, 7));
          }

          @Override
          public void close() {
            throw new AssertionError("closed");
          }
        };
    assertThat(TinyModel.bytes(SentimentModel.read(drops, "drops"))).isEqualTo(file);
  }

  @Test
  void whatIsNoModelIsNamedForWhatItIs(@TempDir Path folder) throws IOException {
    assertRefused(folder.resolve("none"), "no such file");
    assertRefused(folder, "it is a folder");
    assertRefused(Files.createFile(folder.resolve("empty")), "it is empty");
    assertRefused(Files.writeString(folder.resolve("csv"), "text,label"), "not a zip");
  }

  @Test
  void aFileThatIsCutAnywhereIsRefused() {
    for (int size = file.length - 1; size > 3; size -= size > file.length - 300 ? 1 : 13) {
      assertRefused(Arrays.copyOf(file, size), "cut short");
    }
  }

  @Test
  void aFlippedBitIsRefusedUnlessItLiesInZipFieldsThatChangeNothing() throws IOException {
    int harmless = 0;
    for (int at = 0; at < file.length; at += 5) {
      byte[] flipped = file.clone();
      flipped[at] ^= (byte) (1 << at % 8);
      try {
        assertThat(TinyModel.bytes(read(flipped))).isEqualTo(file);
        harmless++;
      } catch (ModelFileException e) {
        assertThat(e).hasMessageContaining("damaged");
      }
    }
    assertThat(harmless * 5).as("bytes of zip metadata").isLessThan(350);
  }

  @ParameterizedTest
  @MethodSource("damages")
  void aDamagedFileIsRefusedInLittleMemory(Damage damage, String cause) throws IOException {
    ModelParts parts = new ModelParts(file);
    damage.applyTo(parts);
    byte[] damaged = parts.zipped();
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    assertRefused(damaged, cause); // also loads the classes, which allocates
    long before = threads.getCurrentThreadAllocatedBytes();
    assertRefused(damaged, cause);
    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(4 << 20);
  }

  static List<Arguments> damages() {
    return List.of(
        damage("a newer format", "Upgrade", p -> p.edit("", j -> j.put("formatVersion", 2))),
        damage("no format", "no format version", p -> p.edit("", j -> j.remove("formatVersion"))),
        damage("a newer setting", "Upgrade", p -> p.edit("/recipe", j -> j.put("novel", 1))),
        damage(
            "a newer network",
            "Upgrade",
            p -> p.edit("/recipe/architecture", j -> j.put("kind", "novel"))),
        damage("another zip", "does not start with", p -> p.entries.remove(MANIFEST)),
        damage("no weights", "lacks weights", p -> p.entries.remove(WEIGHTS)),
        damage("a stray entry", "does not list", p -> p.entries.put("../x", new byte[1])),
        damage("other weights", "checksum", p -> p.entries.get(WEIGHTS)[2000] ^= 1),
        damage(
            "a size of 2 GB",
            "size or checksum",
            p -> p.edit("/entries/" + WEIGHTS, j -> j.put("bytes", 1_999_999_999))),
        damage("a manifest bomb", "inflates", p -> p.entries.put(MANIFEST, new byte[BOMB])),
        damage("an unlisted bomb", "inflates", p -> p.entries.put(WEIGHTS, new byte[BOMB])),
        damage("a listed bomb", "inflates", p -> p.put(WEIGHTS, new byte[BOMB])),
        damage(
            "deep JSON",
            "malformed",
            p -> p.entries.put(MANIFEST, "[".repeat(100_000).getBytes(UTF_8))),
        damage("no recipe", "malformed", p -> p.edit("", j -> j.putNull("recipe"))),
        damage("no calibration", "do not match", p -> p.edit("", j -> j.putArray("calibrations"))),
        damage(
            "a temperature of 0",
            "temperature",
            p -> p.edit("/calibrations/0", j -> j.put("temperature", 0))),
        damage(
            "a larger network",
            "of shape",
            p -> p.edit("/recipe/architecture", j -> j.put("units", 4096))),
        damage(
            "a word more",
            "of shape",
            p -> p.put(VOCABULARY, (p.vocabulary() + "\nmore").getBytes(UTF_8))),
        damage(
            "no padding row",
            "starts with",
            p -> p.put(VOCABULARY, ("x" + p.vocabulary()).getBytes(UTF_8))),
        damage("a header past the end", "safetensors header", p -> p.put(WEIGHTS, fill(p, 0, 4))),
        damage("NaN", "finite", p -> p.put(WEIGHTS, fill(p, p.entries.get(WEIGHTS).length - 4, 4))),
        damage(
            "a shape that wraps around",
            "disagrees",
            p -> p.editHeader("/embedding", j -> j.putArray("shape").add(1L << 62).add(4))),
        damage(
            "a type that aborts PyTorch",
            "no embedding",
            p -> p.editHeader("/embedding", j -> j.put("dtype", "I16"))),
        damage(
            "shared bytes",
            "overlap",
            p -> p.editHeader("", j -> j.set("copy", j.get("embedding")))),
        damage(
            "an escape code in a name",
            "tensor ?[2J",
            p -> p.editHeader("", j -> j.putObject("\033[2J").put("dtype", "F32"))));
  }

  private static Arguments damage(String name, String cause, Damage damage) {
    return argumentSet(name, damage, cause);
  }

  private static byte[] fill(ModelParts parts, int from, int length) {
    byte[] weights = parts.entries.get(WEIGHTS);
    Arrays.fill(weights, from, from + length, (byte) -1);
    return weights;
  }

  private static SentimentModel read(byte[] bytes) throws IOException {
    return SentimentModel.read(new ByteArrayInputStream(bytes), "mine");
  }

  private static void assertRefused(byte[] bytes, String cause) {
    assertThatExceptionOfType(ModelFileException.class)
        .isThrownBy(() -> read(bytes))
        .withMessageContainingAll("model mine: ", cause);
  }

  private static void assertRefused(Path path, String cause) {
    assertThatExceptionOfType(ModelFileException.class)
        .isThrownBy(() -> SentimentModel.read(path))
        .withMessageContainingAll(path.toString(), cause);
  }
}
