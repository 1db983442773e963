package io.tweetsentiment.djl.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.preprocess.Normalizer;
import io.tweetsentiment.preprocess.Preprocessing;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextEncoderTest {
  private static final List<String> WORDS =
      List.of("so", "good", "not", "terrible", "service", "the", ".", "love", "loved");
  private static final Vocabulary VOCABULARY =
      new Vocabulary(Stream.concat(Vocabulary.RESERVED.stream(), WORDS.stream()).toList(), true);
  private static final TextEncoder ENCODER =
      new TextEncoder(new Normalizer(Preprocessing.STANDARD), VOCABULARY);

  @ParameterizedTest
  @CsvSource({
    "sooooo goooood, so good",
    "looooveeee, love",
    "terible, terrible",
    "terrrible servcie, terrible service",
    "terribel, terrible",
    "#notgood, not good",
    "terribleservice, terrible service",
    "lave, <unknown>",
    "quillo, <unknown>"
  })
  void unknownWordsAreReadAsTheirPlainForms(String text, String expected) {
    assertThat(read(Tweet.of(text))).containsExactly(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "STOOOOP, stop",
    "#stoop, stoop",
    "stoop, stoop",
    "wonderfull, wonderful",
    "scarred, scarred"
  })
  void rareListedWordGivesWayToItsPlainFormOnlyIfItWasStretched(String text, String expected) {
    List<String> entries = new ArrayList<>(Vocabulary.RESERVED);
    entries.addAll(List.of("stop", "wonderful", "scared"));
    IntStream.range(0, 10_000).forEach(i -> entries.add("filler" + i));
    entries.addAll(List.of("stoop", "wonderfull", "scarred"));
    TextEncoder encoder = new TextEncoder(ENCODER.normalizer(), new Vocabulary(entries, true));

    assertThat(encoder.encode(Tweet.of(text)).windows().get(0))
        .containsExactly(entries.indexOf(expected));
  }

  @Test
  void topicThatTheTextLacksIsMarkedAtTheEnd() {
    assertThat(read(Tweet.about("Zorb", "so good"))).containsExactly("so good <topic>");
    assertThat(read(Tweet.about("Zorb", "Zorb so good"))).containsExactly("<topic> so good");
  }

  @Test
  void longTextIsJudgedByTheWindowsThatNameItsTopic() {
    List<String> windows = read(Tweet.about("Zorb", "The service. ".repeat(2000) + "Love Zorb."));

    assertThat(windows).singleElement().asString().endsWith("love <topic> .");
  }

  @Property(seed = "3", tries = 50)
  void windowsAreTweetSizedAndLoseNothing(
      @ForAll @Size(min = 1, max = 500) List<@IntRange(max = 5) Integer> picks,
      @ForAll @IntRange(min = 1, max = 200) int sentence) {
    String text =
        IntStream.range(0, picks.size())
            .mapToObj(i -> WORDS.get(picks.get(i)) + (i % sentence == 0 ? " ." : ""))
            .collect(Collectors.joining(" "));

    assertThat(String.join(" ", read(Tweet.of(text)))).isEqualTo(text);
    assertThat(ENCODER.encode(Tweet.of(text)).windows())
        .allMatch(w -> w.length > 0 && w.length <= TextEncoder.WINDOW);
  }

  @Test
  void emptyAndForeignTextsAreFlagged() {
    assertThat(ENCODER.encode(Tweet.about("Zorb", " \u200B")).flags())
        .containsExactly(Prediction.Flag.EMPTY);
    assertThat(ENCODER.encode(Tweet.of("ужасная доставка!!")).flags())
        .containsExactly(Prediction.Flag.MOSTLY_UNKNOWN);
    assertThat(ENCODER.encode(Tweet.of("love quillo")).flags()).isEmpty();
  }

  private static List<String> read(Tweet tweet) {
    return ENCODER.encode(tweet).windows().stream()
        .map(
            ids ->
                IntStream.of(ids)
                    .mapToObj(VOCABULARY.entries()::get)
                    .collect(Collectors.joining(" ")))
        .toList();
  }
}
