package io.tweetsentiment.djl;

import static io.tweetsentiment.api.Scale.FIVE_POINT;
import static io.tweetsentiment.api.Scale.THREE_POINT;
import static io.tweetsentiment.api.Scale.TWO_POINT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.tuple;

import io.tweetsentiment.api.LabelledSet;
import io.tweetsentiment.api.LabelledTweet;
import io.tweetsentiment.api.Sentiment;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.djl.internal.train.Lesson;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class TeacherTest {
  private static SentimentModel teacher;

  @BeforeAll
  static void train() throws IOException {
    teacher =
        Toy.training("standard")
            .on(Toy.tweets(FIVE_POINT, 600, 1))
            .scales(THREE_POINT, FIVE_POINT)
            .run();
  }

  @Test
  void aStudentLearnsWordsThatOnlyItsTeacherKnows() throws IOException {
    // "vile" and "superb" are in no three-point tweet.
    LabelledSet labelled = Toy.tweets(THREE_POINT, 300, 2);
    LabelledSet unseen = Toy.tweets(FIVE_POINT, 100, 3).on(THREE_POINT);
    List<Tweet> unlabelled = Toy.tweets(FIVE_POINT, 600, 4).unlabelled();

    SentimentModel alone = Toy.training("standard").on(labelled).run();
    SentimentModel taught =
        Toy.training("standard").on(labelled).taughtBy(teacher, "pool", unlabelled).run();

    assertThat(Toy.accuracy(alone, unseen)).isLessThan(0.9);
    assertThat(Toy.accuracy(taught, unseen)).isGreaterThan(0.95);
    assertThat(taught.provenance().phases().get(0).data())
        .anyMatch(source -> source.startsWith("pool, taught"));
  }

  @Test
  void withheldAndUnreadableTweetsAreNotTaught() {
    Tweet overall = Tweet.of("the soup was nice");
    Tweet topical = Tweet.about("shop", "our shop was vile");
    LabelledSet withheld =
        LabelledSet.of(
            "held out", List.of(LabelledTweet.of("the train was poor", Sentiment.NEGATIVE)));
    List<Tweet> tweets =
        List.of(
            topical,
            Tweet.of(""),
            Tweet.of("ужасная доставка"),
            Tweet.of("the train was poor"),
            overall);

    assertThat(
            new Teacher(teacher, "pool", tweets)
                .lessons(teacher.scales(), List.of(withheld), Toy.ONE_THREAD))
        .extracting(Lesson::tweet, lesson -> lesson.target().scale())
        .containsExactly(tuple(overall, THREE_POINT), tuple(topical, FIVE_POINT));
  }

  @Test
  void aTeacherOnOtherScalesIsRefused() {
    Training training =
        Toy.training("standard")
            .on(Toy.tweets(TWO_POINT, 50, 1))
            .taughtBy(teacher, "pool", List.of(Tweet.of("nice")));

    assertThatIllegalArgumentException().isThrownBy(training::run).withMessageContaining("[3, 5]");
  }
}
