package io.tweetsentiment.stats;

import static io.tweetsentiment.api.Scale.THREE_POINT;
import static org.assertj.core.api.Assertions.assertThat;

import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Tweet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HighlightsTest {
  private final Highlights highlights = new Highlights();

  @Test
  void eachSideHasTheWordsThatGoWithIt() {
    for (int i = 0; i < 20; i++) {
      add("the Zorb phone has a bad battery " + word(i));
      add("the Zorb phone has a good camera 😍 " + word(i));
      add("the Zorb phone is out " + word(i));
    }

    assertThat(highlights.words(Highlights.Side.NEGATIVE, 5))
        .containsExactly(
            new Highlights.Word("bad", 20, 20), new Highlights.Word("battery", 20, 20));
    assertThat(words(Highlights.Side.POSITIVE)).containsExactly("camera", "good", "😍");
  }

  @Test
  void aGroupThatIsAllOnOneSideStillHasWords() {
    IntStream.range(0, 5).forEach(i -> add("bad " + word(i)));

    assertThat(words(Highlights.Side.NEGATIVE)).containsExactly("bad");
    assertThat(words(Highlights.Side.POSITIVE)).isEmpty();
    assertThat(highlights.tweets(Highlights.Side.POSITIVE, 5)).isEmpty();
  }

  @Test
  void aNegatedWordIsNotListedAsThePlainOne() {
    assertThat(Terms.of(Tweet.of("It isn't very good, no. Good soup, never late http://a.b/c")))
        .containsExactly("not good", "good", "soup", "never late");
  }

  @Test
  void aFloodOfRetweetsCountsOnce() {
    add("bad queue today");
    add("bad queue again");
    for (int i = 0; i < 3000; i++) {
      add("RT @user" + i + ": a waste of money, spoilt milk https://t.co/" + i);
      add("nothing new " + word(i));
    }

    assertThat(words(Highlights.Side.NEGATIVE)).containsExactly("bad", "queue");
    assertThat(highlights.tweets(Highlights.Side.NEGATIVE, 10)).hasSize(3);
    assertThat(highlights.count()).isEqualTo(6002);
  }

  @Test
  void ofTweetsThatAreNearlyAlikeOnlyTheStrongestIsShown() {
    add("good evening");
    add("good coffee, friendly staff, quick service");
    add("wow, love it: good coffee, friendly staff, quick service");

    assertThat(highlights.tweets(Highlights.Side.POSITIVE, 10))
        .extracting(example -> example.tweet().text())
        .containsExactly(
            "wow, love it: good coffee, friendly staff, quick service", "good evening");
  }

  @Test
  void theStrongestTweetDisplacesAWeakerOneFromAFullList() {
    IntStream.range(0, 30).forEach(i -> add("good " + word(i)));
    add("love");

    assertThat(highlights.tweets(Highlights.Side.POSITIVE, 99))
        .hasSize(TellingTweets.ROOM)
        .first()
        .extracting(example -> example.tweet().text())
        .isEqualTo("love");
  }

  @Test
  void emptyAndUnknownTweetsAreCountedButNotShown() {
    add(" ");
    highlights.add(
        Tweet.of("ужасная доставка"),
        Prediction.of(THREE_POINT, new double[] {0, 0, 1}, Set.of(Prediction.Flag.MOSTLY_UNKNOWN)));

    assertThat(List.of(highlights.count(), highlights.empty(), highlights.mostlyUnknown()))
        .containsExactly(1L, 1L, 1L);
    assertThat(highlights.tweets(Highlights.Side.POSITIVE, 5)).isEmpty();
  }

  @Test
  void aWordThatComesLateIsFoundAmongEndlessRareOnesInBoundedMemory() {
    TermCounts counts = new TermCounts();
    for (int i = 0; i < 100_000; i++) {
      boolean outage = i > 90_000 && i % 20 == 0;
      counts.add(outage ? Set.of("outage") : Set.of(word(i / 3)), outage ? -1 : 0);
    }

    assertThat(counts.size()).isLessThanOrEqualTo(2000);
    assertThat(counts.typicalOf(-1, 5)).containsExactly(new Highlights.Word("outage", 499, 499));
  }

  private void add(String text) {
    Tweet tweet = Tweet.about("Zorb", text);
    highlights.add(tweet, WordCounter.predict(tweet));
  }

  private List<String> words(Highlights.Side side) {
    return highlights.words(side, 10).stream().map(Highlights.Word::text).toList();
  }

  /** Returns a different word for each number. */
  private static String word(int number) {
    StringBuilder word = new StringBuilder("q");
    String.valueOf(number)
        .chars()
        .forEach(d -> word.append((char) (d + 49)).append(word.length() % 4 == 0 ? 'y' : 'z'));
    return word.toString();
  }
}
