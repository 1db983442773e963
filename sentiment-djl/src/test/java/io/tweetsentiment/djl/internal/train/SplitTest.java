package io.tweetsentiment.djl.internal.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.tweetsentiment.api.LabelledSet;
import io.tweetsentiment.api.LabelledTweet;
import io.tweetsentiment.api.Sentiment;
import io.tweetsentiment.api.Tweet;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class SplitTest {
  @Property(seed = "2", tries = 60)
  void noTextAndNoHeldOutTopicIsOnBothSides(
      @ForAll @IntRange(min = 1, max = 40) int topics,
      @ForAll @IntRange(min = 7, max = 20) int each) {
    List<LabelledTweet> aboutTopics =
        IntStream.range(0, topics * each)
            .mapToObj(
                i ->
                    new LabelledTweet(
                        Tweet.about("t" + i % topics, "text " + i), Sentiment.POSITIVE))
            .toList();
    List<LabelledTweet> overall =
        aboutTopics.stream()
            .map(t -> LabelledTweet.of('"' + t.tweet().text() + '"', t.label()))
            .toList();

    Split split =
        Split.holdingOut(List.of(LabelledSet.of("B", aboutTopics), LabelledSet.of("A", overall)));

    Set<Long> held = keys(split.validation(), Tweet::text);
    assertThat(held).isNotEmpty().doesNotContainAnyElementsOf(keys(split.training(), Tweet::text));
    assertThat(held.size() + keys(split.training(), Tweet::text).size()).isEqualTo(topics * each);
    if (topics >= 10) {
      assertThat(keys(split.validation().subList(0, 1), Tweet::topic))
          .doesNotContainAnyElementsOf(keys(split.training().subList(0, 1), Tweet::topic));
    }
  }

  @Property(seed = "3", tries = 30)
  void heldOutTopicsHaveTheClassMixOfAll(@ForAll long seed) {
    Random random = new Random(seed);
    List<LabelledTweet> tweets = new ArrayList<>();
    for (int topic = 0; topic < 60; topic++) {
      int liking = random.nextInt(21);
      for (int i = 0; i < 20; i++) {
        Tweet tweet = Tweet.about("t" + topic, "text " + tweets.size());
        tweets.add(new LabelledTweet(tweet, i < liking ? Sentiment.POSITIVE : Sentiment.NEGATIVE));
      }
    }

    Split split = Split.holdingOut(List.of(LabelledSet.of("B", tweets)));

    assertThat(split.validation().get(0).tweets()).hasSize(9 * 20);
    assertThat(positiveShare(split.validation().get(0).tweets()))
        .isCloseTo(positiveShare(tweets), within(0.03));
  }

  private static double positiveShare(List<LabelledTweet> tweets) {
    return (double) tweets.stream().filter(t -> t.label() == Sentiment.POSITIVE).count()
        / tweets.size();
  }

  private static Set<Long> keys(List<LabelledSet> sets, Function<Tweet, String> part) {
    return sets.stream()
        .flatMap(set -> set.unlabelled().stream())
        .map(part)
        .map(TextKey::of)
        .collect(Collectors.toSet());
  }
}
