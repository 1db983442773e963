package io.tweetsentiment.preprocess;

import static org.assertj.core.api.Assertions.assertThat;

import io.tweetsentiment.api.LabelledTweet;
import io.tweetsentiment.api.Sentiment;
import io.tweetsentiment.api.Tweet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class DistantLabelsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Home at last :-))) | POSITIVE | Home at last
          new❤\uFE0Fshoes 👍🏿 &lt;3 😂 | POSITIVE | new shoes 😂
          😡 Late AGAIN 🤦🏽\u200D♀\uFE0F #fail | NEGATIVE | Late AGAIN #fail
          """)
  void labelsByPolarMarksAndRemovesThem(String text, Sentiment label, String rest) {
    assertThat(DistantLabels.label(Tweet.of(text))).contains(LabelledTweet.of(rest, label));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "no marks",
        "both :) and 😡",
        "unclear 😂😭",
        "@amy 😍 http://example.com !",
        "link http://example.com",
        "uncovered 😍):"
      })
  void givesNoLabelWhenInDoubt(String text) {
    assertThat(DistantLabels.label(Tweet.of(text))).isEmpty();
  }

  @Test
  void keepsTheTopic() {
    assertThat(DistantLabels.label(Tweet.about("Zorb", "Zorb :(")))
        .contains(new LabelledTweet(Tweet.about("Zorb", "Zorb"), Sentiment.NEGATIVE));
  }

  @ParameterizedTest
  @EnumSource(names = {"POSITIVE", "NEGATIVE"})
  void everyListedMarkIsOneStandardTokenAndGivesItsLabel(Sentiment label) {
    Normalizer normalizer = new Normalizer(Preprocessing.STANDARD);
    assertThat(DistantLabels.marks(label))
        .isNotEmpty()
        .doesNotHaveDuplicates()
        .allSatisfy(
            mark -> {
              assertThat(normalizer.words(Tweet.of(mark))).containsExactly(mark);
              assertThat(DistantLabels.label(Tweet.of("today " + mark)))
                  .contains(LabelledTweet.of("today", label));
            });
  }
}
