package io.tweetsentiment.djl.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.djl.nn.Transformer;
import io.tweetsentiment.preprocess.Normalizer;
import io.tweetsentiment.preprocess.Preprocessing;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PieceLexiconTest {
  private static final List<String> ENTRIES =
      List.of(
          ("[PAD] [UNK] [CLS] [SEP] i do is not love it ' s cafe zo ##rb cola $ 25 2016 @ http a ##a"
                  + " lo ##ove д ##а <topic> :( 😡 👩")
              .split(" "));
  private static final TextEncoder ENCODER =
      new TextEncoder(new Normalizer(Preprocessing.STANDARD), new PieceLexicon(ENTRIES));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
                     | I don’t looove it        | i do not love it
                     | it ain't Café's          | it is not cafe ' s
                     | $25 2016 $ZORB           | $ 25 2016 $ zo ##rb
                     | @amy @bo https://t.co/x  | @ http
                     | 😡 :-( 👩‍🚀 🦄          | 😡 :( 👩 [UNK]
          @zorb_cola | love #ZorbCola           | love <topic> zo ##rb cola [SEP] zo ##rb cola
          cola       | love it                  | love it [SEP] cola
          """)
  void tokensAreReadAsProse(String topic, String text, String expected) {
    assertThat(read(new Tweet(text, topic))).isEqualTo("[CLS] " + expected + " [SEP]");
  }

  @Test
  void aScriptThatIsOnlySpeltOutIsFlagged() {
    assertThat(ENCODER.encode(Tweet.of("да да даа")).flags())
        .containsExactly(Prediction.Flag.MOSTLY_UNKNOWN);
    assertThat(ENCODER.encode(Tweet.of("i love zorb café")).flags()).isEmpty();
  }

  @Test
  void longWordsAreCutSoThatTheLastWordIsStillRead() {
    assertThat(read(Tweet.of("$AAAAA ".repeat(90) + "love")))
        .startsWith("[CLS] $ a $ a")
        .endsWith("love [SEP]");
  }

  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.of(
            "a".repeat(30), "$AAAAA", "дааааа", "zorb", "😡", "½", "8pm", "'", "\uD83D", "x")
        .list()
        .ofMinSize(1)
        .ofMaxSize(300)
        .map(words -> String.join(" ", words));
  }

  @Property(seed = "1", tries = 100)
  void windowsFitThePositionsAndHoldNoPadding(
      @ForAll("texts") String text, @ForAll("texts") String topic) {
    for (Tweet tweet : List.of(Tweet.about(topic, text), Tweet.about("zorb", text))) {
      assertThat(ENCODER.encode(tweet).windows())
          .allSatisfy(
              ids -> assertThat(ids).hasSizeBetween(2, Transformer.POSITIONS).doesNotContain(0));
    }
  }

  private static String read(Tweet tweet) {
    return Arrays.stream(ENCODER.encode(tweet).windows().get(0))
        .mapToObj(ENTRIES::get)
        .collect(Collectors.joining(" "));
  }
}
