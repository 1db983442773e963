package io.tweetsentiment.djl.internal.train;

import static io.tweetsentiment.api.Scale.TWO_POINT;
import static org.assertj.core.api.Assertions.assertThat;

import io.tweetsentiment.api.LabelledTweet;
import io.tweetsentiment.api.Sentiment;
import io.tweetsentiment.api.TweetSource;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DistantCorpusTest {
  @Test
  void dropsDuplicatesAndContradictionsAndBalancesTheClasses() throws IOException {
    List<LabelledTweet> tweets = new ArrayList<>();
    for (int i = 0; i < 9000; i++) {
      Sentiment label = i % 3 == 0 ? Sentiment.NEGATIVE : Sentiment.POSITIVE;
      tweets.add(LabelledTweet.of("tweet\n" + i, label));
      tweets.add(LabelledTweet.of("Tweet " + i + "!", label));
      tweets.add(LabelledTweet.of("both " + i / 2, TWO_POINT.classes().get(i % 2)));
    }

    try (DistantCorpus corpus = DistantCorpus.of(List.of(TweetSource.of(tweets)))) {
      List<Lesson> lessons =
          IntStream.range(0, corpus.blocks())
              .mapToObj(corpus::block)
              .flatMap(List::stream)
              .toList();

      assertThat(lessons)
          .extracting(l -> l.tweet().text())
          .doesNotHaveDuplicates()
          .allMatch(text -> text.startsWith("tweet "));
      assertThat(
              lessons.stream()
                  .collect(Collectors.groupingBy(Lesson::target, Collectors.counting()))
                  .values())
          .containsExactly(3000L, 3000L);
      assertThat(corpus.block(5)).isEqualTo(corpus.block(5));
    }
  }
}
