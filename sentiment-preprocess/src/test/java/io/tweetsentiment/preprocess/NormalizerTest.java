package io.tweetsentiment.preprocess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.preprocess.Preprocessing.Hashtags;
import io.tweetsentiment.preprocess.Preprocessing.Punctuation;
import io.tweetsentiment.preprocess.Token.Kind;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NormalizerTest {
  private static final Normalizer STANDARD = new Normalizer(Preprocessing.STANDARD);
  private static final Tweet BUSY =
      Tweet.about(
          "@zorb",
          "@Zorb @amy I don't LOOOOOVE it, tea &amp; $5!!!!! :-D 😡 #SoSad http://t.co/a?");

  // Stored models were trained on these spellings: a changed row breaks them.
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          late again😡😡 | late again 😡 😡
          thanks 👩🏽\u200D🔧 👍🏿 | thanks 👩\u200D🔧 👍
          ugh 🤦🏽\u200D♂\uFE0F 🫱🏻\u200D🫲🏿 👍\u200D ok | ugh 🤦 🤝 👍 ok
          this bakery ❤\uFE0F | this bakery ❤
          final tonight 🇧🇷🇯🇵 | final tonight 🇧🇷 🇯🇵
          ☹ ☹ | ☹ ☹
          Zorb™ 1\uFE0F\u20E3 wow‼\uFE0F | zorb ™ 1 wow !!
          expensive saxophone, status:pending xD | expensive saxophone , status : pending xD
          I don’t enjoy this app | i do n't enjoy this app
          dont DON'T do n't don´t | do n't do n't do n't do n't
          can't cannot cant won't ain't | can n't can n't can n't will n't ai n't
          I'm im it's its Amy's we'll O'Neil | i 'm i 'm it 's its amy 's we 'll o'neil
          a 'quoted' “word” | a ' quoted ' " word "
          𝗴𝗿𝗲𝗮𝘁 ｊｏｂ | great job
          cafe\u0301 gr\u200Beat | café great
          tea &amp; toast &lt;3 | tea & toast <3
          a &amp;amp; b &#x1F621; &eacute; | a & b 😡 é
          &nope; &#9999999; | & nope ; & # <number> ;
          new timetable #awful #WasteOfMoney | new timetable awful waste of money
          my #ILoveNYC #iPhone #DontCare #top_10 #1 | my i love nyc iphone do n't care top 10 # 1
          menuhttps://example.com/a#awful | menu <url>
          see (www.example.com), bit.ly/a1!! | see ( <url> ) , <url> !!
          http://example.com/a:( #tagHTTP://example.com😡 | <url> :( tag <url> 😡
          wrote to desk@example.com,no reply!@zorbhelp | wrote to <email> , no reply ! <user>
          $ZORB’s up, fee $5 | <cashtag> 's up , fee <amount>
          10/10 100% 2,500 3.5 1st 22nd | 10 / 10 100 % <number> <number> 1st <ordinal>
          8pm 7:20 2day 30mins ps4 | <time> <time> 2day <number> mins ps4
          ужасная ДОСТАВКА | ужасная доставка
          soooo goooood hahahaha banana III | soo good haha banana iii
          what?!?! no!!!! why??? well… so.. ok. | what ?! no !! why ?? well ... so ... ok .
          the U.S. is cr*p | the u.s. is cr*p
          :-))) =] (: ;-D :-( ): :'( >:( :-p | :) :) :) ;) :( :( :'( >:( :P
          <333 </3 ^^ -___- T.T O.o >.< fun:) | <3 </3 ^_^ -_- T_T o_O >_< fun :)
          (see this): x=3 note:(a) <30 | ( see this ) : x = 3 note : ( a ) < <number>
          """)
  void spellsTodaysTweets(String text, String expected) {
    assertThat(STANDARD.words(Tweet.of(text))).containsExactly(expected.split(" "));
  }

  @Test
  void finkiKeepsOnlyWordsHashtagsFacesAndExpressiveMarks() {
    assertThat(spelled(Preprocessing.FINKI))
        .isEqualTo("<topic> i dont looove it tea 5 !!! :-d 😡 #sosad ?");
  }

  @Test
  void stackedGruDropsPunctuationAndMasksNoTopic() {
    assertThat(spelled(Preprocessing.STACKED_GRU))
        .isEqualTo("<user> <user> i dont looooove it tea 5 😡 sosad <url>");
  }

  @Test
  void twoLayerCnnKeepsPunctuationAndDropsTheHashSign() {
    assertThat(spelled(Preprocessing.TWO_LAYER_CNN))
        .isEqualTo("<topic> <user> i don't looooove it , tea & $5 !!!!! :-d 😡 sosad <url> ?");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "  ", "\u200B", "\t\r\n\u00A0\u3000", "\uFEFF\u200D\uFE0F\u2800"})
  void findsNothingInBlankText(String text) {
    assertThat(STANDARD.tokens(Tweet.of(text))).isEmpty();
  }

  @Test
  void pointsBackIntoTheOriginalText() {
    String text = "𝗴𝗼 &lt;3 #SoSad don’t 👍🏿 @amy 12!";
    assertThat(STANDARD.tokens(Tweet.of(text)))
        .map(token -> text.substring(token.start(), token.end()) + " " + token.kind())
        .containsExactly(
            "𝗴𝗼 WORD",
            "&lt;3 EMOTICON",
            "So WORD",
            "Sad WORD",
            "do WORD",
            "n’t WORD",
            "👍🏿 EMOJI",
            "@amy USER",
            "12 NUMBER",
            "! PUNCTUATION");
  }

  @Test
  void ignoresTheDefaultLocale() {
    Locale before = Locale.getDefault();
    try {
      Locale.setDefault(Locale.forLanguageTag("tr"));
      assertThat(STANDARD.words(Tweet.of("I LIKE IT"))).containsExactly("i", "like", "it");
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  void readsVeryLongAndRepetitiveTextsWhole() {
    assertThat(STANDARD.words(Tweet.of("http://t.co/a" + "?".repeat(200))))
        .containsExactly("<url>", "??");
    assertThat(STANDARD.words(Tweet.of("go.".repeat(30_000)))).hasSize(60_000);
    List<Token> party = STANDARD.tokens(Tweet.of("🎉".repeat(20_000)));
    assertThat(party).hasSize(20_000).allMatch(token -> token.kind() == Kind.EMOJI);
    assertThat(STANDARD.words(Tweet.about("Zorb", "Some words. ".repeat(2_100) + "I like Zorb")))
        .endsWith("like", Token.TOPIC);
  }

  @Test
  void refusesANegativeRunLength() {
    assertThatIllegalArgumentException()
        .isThrownBy(
            () ->
                new Preprocessing(
                    true, true, Hashtags.KEEP, Punctuation.KEEP, true, -1, true, true))
        .withMessageContaining("longestRun is -1");
  }

  private static String spelled(Preprocessing preprocessing) {
    return String.join(" ", new Normalizer(preprocessing).words(BUSY));
  }
}
