package io.tweetsentiment.preprocess;

import static org.assertj.core.api.Assertions.assertThat;

import io.tweetsentiment.api.Tweet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TopicMaskTest {
  private static final Normalizer STANDARD = new Normalizer(Preprocessing.STANDARD);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          Zorb | absorbent, unlike Zorb’s or #zorb | absorbent , unlike T 's or T
          Zorb | #ZorbFail $ZORB @zorbhelp zorbs | T fail T <user> zorbs
          Zorb | http://zorb.example/zorb zorb@example.com | <url> <email>
          amy schumer | #AmySchumer and @amyschumer and AMY  SCHUMER | T and T and T
          ~#BlackLivesMatter~ | black lives matter rally | T rally
          ~#blacklivesmatter~ | Black Lives Matter rally | T rally
          @microsoft | dear Microsoft, fix it | dear T , fix it
          C++ | I like C++ more than C | i like T more than c
          C# | C# or C | T or c
          .* | any text .* | any text T
          Awful Monday | watching Awful Monday tonight | watching T tonight
          Mamma Mia! | watching Mamma Mia! tonight | watching T tonight
          .NET | on .NET now | on T now
          t-mobile | TMobile, T Mobile, @TMobile | T , T , T
          valentine 's day | Valentine's Day or valentines day | T or T
          AT&T | AT&amp;T and @ATT | T and T
          beyonce | BEYONCÉ | T
          ps4 | PS 4 or #PS4 | T or T
          mr robot | Mr. Robot | T
          USA | give us a call, U.S.A. | give us a call , T
          shell | she'll go | she 'll go
          don | don't | do n't
          apple watch | I like Apple. Watch this | i like apple . watch this
          windows 10 | windows 1.0 | windows <number>
          go go stop | go go go stop | go T
          🍕 | more 🍕🍕 | more T T
          """)
  void masksWholeMentionsOnly(String topic, String text, String expected) {
    assertThat(STANDARD.words(Tweet.about(topic, text)))
        .containsExactly(expected.replace("T", Token.TOPIC).split(" "));
    assertThat(Normalizer.mentions(text, topic)).isEqualTo(expected.contains("T"));
  }

  @Test
  void aMaskSpansTheWholeMention() {
    assertThat(STANDARD.tokens(Tweet.about("amy schumer", "hi #AmySchumer")))
        .endsWith(new Token(Token.TOPIC, Token.Kind.TOPIC, 3, 14));
  }

  @Test
  void aBlankTopicIsNeverMentioned() {
    assertThat(Normalizer.mentions("some text", " \u200B")).isFalse();
  }

  @Test
  void findsALongSelfSimilarTopicAtTheEndOfALongText() {
    Tweet tweet = Tweet.about("a ".repeat(20_000) + "b", "a ".repeat(45_000) + "b");
    assertThat(STANDARD.words(tweet)).hasSize(25_001).endsWith("a", Token.TOPIC);
  }
}
