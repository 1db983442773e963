package io.tweetsentiment.djl;

import static io.tweetsentiment.api.Scale.FIVE_POINT;
import static io.tweetsentiment.api.Scale.THREE_POINT;
import static io.tweetsentiment.api.Scale.TWO_POINT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.tweetsentiment.api.LabelledSet;
import io.tweetsentiment.api.LabelledTweet;
import io.tweetsentiment.api.Sentiment;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.djl.internal.train.Checkpoints;
import io.tweetsentiment.djl.internal.train.Lesson;
import io.tweetsentiment.djl.internal.train.Loop;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TeacherTest {
  private static SentimentModel teacher;

  private final List<String> notes = new ArrayList<>();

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
  void withheldAndUnreadableTweetsAreNotTaught() throws IOException {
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
                .lessons(
                    teacher.scales(),
                    List.of(withheld),
                    new Loop.Settings(
                        1,
                        Toy.ONE_THREAD,
                        new TrainingListener() {},
                        new Checkpoints(null, Duration.ZERO))))
        .extracting(Lesson::tweet, lesson -> lesson.target().scale())
        .containsExactly(tuple(overall, THREE_POINT), tuple(topical, FIVE_POINT));
  }

  @Test
  void aResumedTrainingDoesNotAskItsTeacherAgain(@TempDir Path folder) throws IOException {
    Path checkpoints = folder.resolve("checkpoints");
    stopAfterTeaching(student(4), checkpoints);

    SentimentModel resumed =
        student(4).checkpoints(checkpoints, Duration.ZERO).listener(noting()).run();

    assertThat(notes).noneMatch(note -> note.contains("teacher"));
    assertThat(resumed.state().weightHashes()).isEqualTo(student(4).run().state().weightHashes());
    assertThat(checkpoints).doesNotExist();
  }

  @Test
  void answersToOtherTweetsAreNotReused(@TempDir Path checkpoints) throws IOException {
    stopAfterTeaching(student(4), checkpoints);

    student(5).checkpoints(checkpoints, Duration.ZERO).listener(noting()).run();

    assertThat(notes).anyMatch(note -> note.contains("teacher"));
  }

  @Test
  void missingVectorsOrAMissingEncoderAreReportedBeforeTheTeacherStarts(@TempDir Path folder) {
    Path gone = folder.resolve("gone");
    Training transformer =
        Training.of(Recipe.named("transformer"))
            .on(Toy.tweets(THREE_POINT, 60, 2))
            .taughtBy(teacher, "pool", List.of(Tweet.of("nice")));

    assertThatIOException().isThrownBy(student(4).vectors(gone).listener(noting())::run);
    assertThatIOException().isThrownBy(transformer.encoder(gone).listener(noting())::run);

    assertThat(notes).isEmpty();
  }

  @Test
  void aTeacherOnOtherScalesIsRefused() {
    Training training =
        Toy.training("standard")
            .on(Toy.tweets(TWO_POINT, 50, 1))
            .taughtBy(teacher, "pool", List.of(Tweet.of("nice")));

    assertThatIllegalArgumentException().isThrownBy(training::run).withMessageContaining("[3, 5]");
  }

  private static Training student(int poolSeed) {
    return Toy.training("standard")
        .on(Toy.tweets(THREE_POINT, 60, 2))
        .taughtBy(teacher, "pool", Toy.tweets(FIVE_POINT, 60, poolSeed).unlabelled());
  }

  private static void stopAfterTeaching(Training training, Path checkpoints) {
    TrainingListener stopping =
        new TrainingListener() {
          @Override
          public void progress(Status status) {
            throw new CancellationException();
          }
        };
    assertThatThrownBy(training.checkpoints(checkpoints, Duration.ZERO).listener(stopping)::run)
        .isInstanceOf(CancellationException.class);
  }

  private TrainingListener noting() {
    return new TrainingListener() {
      @Override
      public void note(String message) {
        notes.add(message);
      }
    };
  }
}
