package io.tweetsentiment.benchmarks.pool;

import static org.assertj.core.api.Assertions.assertThat;

import io.tweetsentiment.api.Tweet;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PoolTest {
  @Test
  void choosesTweetsOfSomeLengthWithTheWantedWords() {
    String chat = "omg bestie you look so cute in that pic lol";
    String news = "the council will vote on a new budget for schools";
    List<Tweet> wanted = List.of(Tweet.of("the council lost a vote on the budget for roads"));
    List<Tweet> tweets = Stream.of(chat, "the council budget", news).map(Tweet::of).toList();

    assertThat(Pool.mostLike(wanted, tweets, 1)).containsExactly(news);
    assertThat(Pool.mostLike(wanted, tweets, 5)).containsExactly(news, chat);
  }
}
