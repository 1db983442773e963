package io.tweetsentiment.stats;

import static org.assertj.core.api.Assertions.assertThat;

import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.preprocess.Normalizer;
import io.tweetsentiment.preprocess.Preprocessing;
import io.tweetsentiment.preprocess.Token;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExplainerTest {
  private final WordCounter classifier = new WordCounter();
  private final Explainer explainer = new Explainer(classifier);

  @Test
  void anEffectIsTheScoreWithAWordLessTheScoreWithout() {
    Explanation explanation = explainer.explain(Tweet.of("😀 LOVE the soup, bad bread"));

    assertThat(explanation.prediction()).isEqualTo(classifier.classify("love bad"));
    assertThat(explanation.strongest(5))
        .containsExactly(
            new Explanation.Contribution("LOVE", 3, 7, score("good") - score("bad")),
            new Explanation.Contribution("bad", 18, 21, score("good") - score("love")));
  }

  @Test
  void theTopicsWordsAreNeverLeftOut() {
    Explanation explanation = explainer.explain(Tweet.about("Bad Moon", "Bad Moon's so good"));

    assertThat(explanation.contributions())
        .extracting(Explanation.Contribution::text)
        .containsExactly("so", "good");
  }

  @Test
  void aContractionIsOneWordAndAHashtagIsItsParts() {
    assertThat(explainer.explain(Tweet.of("won’t go #WasteOfMoney")).contributions())
        .extracting(Explanation.Contribution::text)
        .containsExactly("won’t", "go", "Waste", "Of", "Money");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "so #WasteOfMoney here",
        "#ILoveU",
        "#awful #day",
        "#so_very_bad!",
        "good,bad😡day",
        "#LoveZorbSoMuch",
        "#ZorbIsBad #top10Fails"
      })
  void leavingOutAWordLeavesTheOthersAsTheyWere(String text) {
    Normalizer normalizer = new Normalizer(Preprocessing.STANDARD);
    Tweet tweet = Tweet.about("Zorb", text);

    assertThat(Omission.of(tweet))
        .isNotEmpty()
        .allSatisfy(
            word ->
                assertThat(
                        normalizer.words(Tweet.about("Zorb", word.applyTo(text, 0, text.length()))))
                    .isEqualTo(
                        normalizer.tokens(tweet).stream()
                            .filter(token -> token.start() != word.start())
                            .map(Token::text)
                            .toList()));
  }

  @Test
  void manyTweetsShareOneBatchAndKeepTheirOrder() {
    List<Tweet> tweets = List.of(Tweet.of("so good"), Tweet.of(""), Tweet.of("a waste"));

    List<Explanation> together = explainer.explainAll(tweets);

    assertThat(classifier.batchSizes).containsExactly(7);
    assertThat(together).isEqualTo(tweets.stream().map(explainer::explain).toList());
    assertThat(together.get(1).contributions()).isEmpty();
  }

  @Test
  void theLongestTextIsExplainedToItsEndWithLinearWork() {
    String text = "plain wording continues. ".repeat(3999) + "and in the end, a waste!!";

    Explanation explanation = explainer.explain(Tweet.of(text));

    assertThat(text).hasSize(Tweet.MAX_LENGTH);
    assertThat(explanation.strongest(5))
        .extracting(Explanation.Contribution::start)
        .containsExactly(text.indexOf("waste"));
    assertThat(classifier.charactersRead).isLessThan(103L * text.length());
  }

  @Property(seed = "1")
  void contributionsAreOrderedPiecesOfTheText(@ForAll("texts") String text) {
    int end = 0;
    for (Explanation.Contribution word :
        explainer.explain(Tweet.about("Zorb", text)).contributions()) {
      assertThat(word.start()).isGreaterThanOrEqualTo(end);
      assertThat(word.text()).isNotEmpty().isEqualTo(text.substring(word.start(), word.end()));
      end = word.end();
    }
  }

  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.of(
            "#", "＃", "_", " ", " ", "Zorb", "Good", "bad", "n't", "'s", "½", "…", "😡", ".", "@",
            "&amp;", "\u200b", "1", "dont", ":)", "\u0301")
        .list()
        .ofMaxSize(250)
        .map(parts -> String.join("", parts));
  }

  private double score(String text) {
    return classifier.classify(text).score();
  }
}
