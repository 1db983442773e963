package io.tweetsentiment.djl.vectors;

import static io.tweetsentiment.djl.vectors.WordVectorsTest.assertSame;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.api.TweetSource;
import io.tweetsentiment.djl.internal.text.WordCounts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SkipGramTest {
  private static final SkipGram SMALL =
      new SkipGram().withDimension(16).withEpochs(4).withSubsampling(0).withThreads(1);
  private static final TweetSource<Tweet> TWO_THEMES = twoThemes();

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"1, 5, 5", "2, 5, 5", "1, 1, 1", "1, 20, 13"})
  void wordsThatKeepTheSameCompanyLieTogether(int threads, int window, int negatives) {
    WordVectors vectors =
        SMALL
            .withThreads(threads)
            .withWindow(window)
            .withNegatives(negatives)
            .train(TWO_THEMES, done -> {});
    for (int i = 1; i < 20; i++) {
      assertThat(cosine(vectors, "food0", "food" + i))
          .isGreaterThan(cosine(vectors, "food0", "sport" + i) + 0.4);
    }
  }

  @Test
  void listsNormalizedWordsMostFrequentFirstAndLeavesOutRareOnes() {
    TweetSource<Tweet> tweets = TweetSource.of(List.of(Tweet.of("tea rare TEA 😡😡😡")));
    assertThat(SMALL.withMinCount(2).train(tweets, done -> {}).words())
        .containsExactly("😡", "tea");
  }

  @Test
  void oneSeedGivesOneResultOnOneThread() {
    WordVectors first = SMALL.train(TWO_THEMES, done -> {});
    assertSame(SMALL.train(TWO_THEMES, done -> {}), first);
    assertThat(SMALL.withSeed(2).train(TWO_THEMES, done -> {}).vector("food0").orElseThrow())
        .isNotEqualTo(first.vector("food0").orElseThrow());
  }

  @Test
  void aResumedRunEqualsAnUnbrokenOne() {
    SkipGram saving = SMALL.withCheckpoints(folder);
    interruptPastHalfway(saving);
    List<Double> progress = new ArrayList<>();
    assertSame(saving.train(TWO_THEMES, progress::add), SMALL.train(TWO_THEMES, done -> {}));
    assertThat(progress).isSorted().endsWith(1.0).allMatch(done -> done >= 0.5);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void anotherRunIgnoresACheckpoint() {
    interruptPastHalfway(SMALL.withCheckpoints(folder));
    SkipGram other = SMALL.withWindow(2);
    assertSame(
        other.withCheckpoints(folder).train(TWO_THEMES, done -> {}),
        other.train(TWO_THEMES, done -> {}));
  }

  @Test
  void refusesADamagedCheckpoint() throws IOException {
    SkipGram saving = SMALL.withCheckpoints(folder);
    interruptPastHalfway(saving);
    Path file = folder.resolve(folder.toFile().list()[0]);
    byte[] bytes = Files.readAllBytes(file);
    bytes[100]++;
    Files.write(file, bytes);
    assertThatThrownBy(() -> saving.train(TWO_THEMES, done -> {}))
        .isInstanceOf(UncheckedIOException.class)
        .hasMessageContaining(file + " is damaged");
  }

  @Test
  void stopsWhenInterruptedWhileReading() {
    Thread.currentThread().interrupt();
    assertThatThrownBy(() -> SMALL.train(TWO_THEMES, done -> {}))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
  }

  @Test
  void saysWhatIsWrong() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SMALL.withWindow(0))
        .withMessage("The window must be from 1 to 1000, not 0.");
    assertThatIllegalArgumentException().isThrownBy(() -> SMALL.withRate(Double.NaN));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SMALL.train(TweetSource.of(List.of()), done -> {}))
        .withMessageContaining("No word occurs 5 times");
    assertThatIllegalStateException()
        .isThrownBy(() -> SMALL.withRate(1).train(TWO_THEMES, done -> {}))
        .withMessageContaining("diverged");
  }

  @Test
  void aFullDictionaryForgetsRareWordsOnly() {
    WordCounts counts = new WordCounts(100);
    for (int i = 0; i < 10_000; i++) {
      counts.add("common");
      counts.add("rare" + i);
    }
    assertThat(counts.atLeast(1)).hasSizeLessThanOrEqualTo(100);
    assertThat(counts.atLeast(10_000)).extracting(WordCounts.Entry::word).containsExactly("common");
  }

  /** Stops a run that has saved at least two of its four epochs. */
  private static void interruptPastHalfway(SkipGram settings) {
    assertThatThrownBy(
            () ->
                settings.train(
                    TWO_THEMES,
                    done -> {
                      if (done > 0.5) {
                        Thread.currentThread().interrupt();
                      }
                    }))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
  }

  private static TweetSource<Tweet> twoThemes() {
    Random random = new Random(1);
    List<Tweet> sorted = new ArrayList<>();
    for (String theme : List.of("food", "sport")) {
      for (int i = 0; i < 1_000; i++) {
        sorted.add(
            Tweet.of(
                random.ints(8, 0, 20).mapToObj(n -> theme + n).collect(Collectors.joining(" "))));
      }
    }
    return TweetSource.of(sorted);
  }

  private static double cosine(WordVectors vectors, String one, String other) {
    float[] a = vectors.vector(one).orElseThrow();
    float[] b = vectors.vector(other).orElseThrow();
    return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
  }

  private static double dot(float[] a, float[] b) {
    return IntStream.range(0, a.length).mapToDouble(i -> a[i] * b[i]).sum();
  }
}
