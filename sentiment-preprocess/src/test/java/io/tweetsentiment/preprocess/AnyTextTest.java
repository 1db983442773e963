package io.tweetsentiment.preprocess;

import static org.assertj.core.api.Assertions.assertThat;

import io.tweetsentiment.api.Sentiment;
import io.tweetsentiment.api.Tweet;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.From;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import net.jqwik.api.constraints.Size;

class AnyTextTest {
  private static final Normalizer STANDARD = new Normalizer(Preprocessing.STANDARD);
  private static final String FRAGMENTS =
      "a B s t o x D don n't 's http https :/ www. .com/ 1 3 10 pm th # @ $ _ - . , ' * : ; = ( )"
          + " < > ^ ! ? & &amp; &#x20; + ½ … 😍 😡 🇧 🏽 ♀ \u200D \uFE0F \u0301 \uFDFA";

  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.frequencyOf(
            Tuple.of(12, Arbitraries.of(FRAGMENTS.split(" "))),
            Tuple.of(2, Arbitraries.just(" ")),
            Tuple.of(1, Arbitraries.integers().between(0, 0x1FFFF).map(Character::toString)))
        .list()
        .ofMaxSize(24)
        .map(pieces -> String.join("", pieces));
  }

  @Provide
  Arbitrary<Preprocessing> presets() {
    return Arbitraries.of(
        Preprocessing.STANDARD,
        Preprocessing.FINKI,
        Preprocessing.STACKED_GRU,
        Preprocessing.TWO_LAYER_CNN);
  }

  @Property(seed = "1", tries = 2000)
  void tokensAreSolidAndInOrder(
      @ForAll("presets") Preprocessing preset,
      @ForAll("texts") String text,
      @ForAll("texts") String topic) {
    String whole = text + topic + text;
    int start = 0;
    for (Token token : new Normalizer(preset).tokens(Tweet.about(topic, whole))) {
      assertThat(token.text()).isNotEmpty().doesNotContainAnyWhitespaces();
      assertThat(token.start()).isBetween(start, token.end() - 1);
      assertThat(token.end()).isLessThanOrEqualTo(whole.length());
      start = token.start();
    }
  }

  @Property(seed = "2", tries = 1000)
  void aTextWithAnyTokenMentionsItself(@ForAll("texts") String text) {
    assertThat(Normalizer.mentions(text, text))
        .isEqualTo(!STANDARD.tokens(Tweet.of(text)).isEmpty());
  }

  @Property(seed = "3", tries = 1000)
  void noPolarMarkSurvivesLabelling(@ForAll("texts") String text) {
    List<String> rest =
        DistantLabels.label(Tweet.of("so " + text + " 😍"))
            .map(labelled -> STANDARD.words(labelled.tweet()))
            .orElse(List.of());
    assertThat(rest)
        .noneMatch(DistantLabels.marks(Sentiment.POSITIVE)::contains)
        .noneMatch(DistantLabels.marks(Sentiment.NEGATIVE)::contains);
  }

  @Property(seed = "4", tries = 5)
  void threadsAgree(@ForAll @Size(200) List<@From("texts") String> texts) {
    assertThat(texts.parallelStream().map(Tweet::of).map(STANDARD::tokens).toList())
        .isEqualTo(texts.stream().map(Tweet::of).map(STANDARD::tokens).toList());
  }
}
