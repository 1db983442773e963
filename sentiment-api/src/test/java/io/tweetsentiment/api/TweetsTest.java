package io.tweetsentiment.api;

import static io.tweetsentiment.api.Scale.FIVE_POINT;
import static io.tweetsentiment.api.Scale.THREE_POINT;
import static io.tweetsentiment.api.Scale.TWO_POINT;
import static io.tweetsentiment.api.Sentiment.NEGATIVE;
import static io.tweetsentiment.api.Sentiment.NEUTRAL;
import static io.tweetsentiment.api.Sentiment.POSITIVE;
import static io.tweetsentiment.api.Sentiment.VERY_NEGATIVE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TweetsTest {
  @Test
  void aBlankTopicIsNone() {
    assertThat(Tweet.about(" ", "text")).isEqualTo(Tweet.of("text"));
  }

  @Test
  void theLimitCountsAnEmojiAsOneCharacter() {
    String longest = "🎉".repeat(Tweet.MAX_LENGTH);

    assertThat(Tweet.of(longest).text()).isEqualTo(longest);
    assertThatThrownBy(() -> Tweet.of(longest + "!")).hasMessageContainingAll("100001", "100000");
  }

  @Test
  void aSetMovesToASmallerScaleWithoutTheTweetsThatHaveNoPlace() {
    LabelledSet set =
        LabelledSet.of(
            "sample",
            Stream.of(VERY_NEGATIVE, NEUTRAL, POSITIVE).map(l -> LabelledTweet.of("", l)).toList());

    assertThat(set.scale()).isEqualTo(FIVE_POINT);
    assertThat(set.on(TWO_POINT).tweets())
        .extracting(LabelledTweet::label)
        .containsExactly(NEGATIVE, POSITIVE);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new LabelledSet("sample", THREE_POINT, set.tweets()));
  }
}
