package io.tweetsentiment.djl.internal.train;

import static org.assertj.core.api.Assertions.assertThat;

import io.tweetsentiment.api.LabelledSet;
import io.tweetsentiment.api.LabelledTweet;
import io.tweetsentiment.api.Sentiment;
import io.tweetsentiment.api.Tweet;
import java.util.List;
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

  private static Set<Long> keys(List<LabelledSet> sets, Function<Tweet, String> part) {
    return sets.stream()
        .flatMap(set -> set.unlabelled().stream())
        .map(part)
        .map(TextKey::of)
        .collect(Collectors.toSet());
  }
}
