package io.tweetsentiment.djl;

import static io.tweetsentiment.api.Scale.FIVE_POINT;
import static io.tweetsentiment.api.Scale.THREE_POINT;
import static io.tweetsentiment.api.Scale.TWO_POINT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.tweetsentiment.api.LabelledSet;
import io.tweetsentiment.api.LabelledTweet;
import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.Sentiment;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.api.TweetSource;
import io.tweetsentiment.djl.internal.run.NetworkState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TrainingTest {
  private static final LabelledSet THREE = Toy.tweets(THREE_POINT, 400, 1);

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "standard,3",
    "finki,2",
    "finki,3",
    "finki,5",
    "finki-cnn,3",
    "finki-gru,3",
    "stacked-gru,2",
    "stacked-gru,3",
    "two-layer-cnn,2"
  })
  void everyRecipeLearnsAndAnswersTheSameAfterSaving(String recipe, int points) throws IOException {
    Scale scale = Scale.ofPoints(points);
    LabelledSet unseen = Toy.tweets(scale, 60, 2);
    SentimentModel model = Toy.training(recipe).on(Toy.tweets(scale, 600, 1)).run();
    model.save(folder.resolve("toy.model"));

    assertThat(Toy.accuracy(model, unseen)).isGreaterThan(0.9);
    try (SentimentClassifier trained = model.classifier();
        SentimentClassifier loaded =
            SentimentModel.read(folder.resolve("toy.model")).classifier()) {
      List<Prediction> together = trained.classifyAll(unseen.unlabelled());
      assertThat(loaded.classifyAll(unseen.unlabelled())).isEqualTo(together);
      for (int i = 0; i < together.size(); i++) {
        assertThat(loaded.classify(unseen.unlabelled().get(i)).probabilities())
            .containsExactly(together.get(i).probabilities(), within(1e-5));
      }
    }
  }

  @Test
  void oneSeedGivesOneModel() throws IOException {
    SentimentModel first = Toy.training("standard").on(THREE).seed(5).run();

    assertThat(Toy.bytes(Toy.training("standard").on(THREE).seed(5).run(), folder))
        .isEqualTo(Toy.bytes(first, folder));
    assertThat(Toy.training("standard").on(THREE).seed(6).run().state().embedding().values())
        .isNotEqualTo(first.state().embedding().values());
  }

  @Test
  void setsOnSeveralScalesTrainOneHeadEachOrTheCoarsest() throws IOException {
    LabelledSet five = Toy.tweets(FIVE_POINT, 500, 3);
    LabelledSet two = Toy.tweets(TWO_POINT, 100, 4);
    SentimentModel joint =
        Toy.training("standard")
            .on(THREE)
            .on(five)
            .on(two)
            .auxiliary(Toy.tweets(THREE_POINT, 50, 8))
            .run();

    assertThat(joint.scales()).containsExactly(Scale.values());
    assertThat(joint.scales())
        .allMatch(scale -> Toy.accuracy(joint, Toy.tweets(scale, 50, 9)) > 0.9);
    assertThat(Toy.training("finki").on(THREE).on(two).run().scales()).containsExactly(TWO_POINT);
  }

  @Test
  void oneFilePerClassTeachesAsMuchAsOneFile() throws IOException {
    Training training = Toy.training("standard");
    for (Sentiment label : THREE_POINT.classes()) {
      List<LabelledTweet> alike = THREE.tweets().stream().filter(t -> t.label() == label).toList();
      training.on(new LabelledSet(label.toString(), THREE_POINT, alike));
    }

    assertThat(Toy.accuracy(training.run(), Toy.tweets(THREE_POINT, 60, 9))).isGreaterThan(0.9);
  }

  @Test
  void theBestEpochIsRestored() throws IOException {
    List<LabelledTweet> reversed =
        Toy.tweets(TWO_POINT, 60, 7).tweets().stream()
            .map(
                t ->
                    new LabelledTweet(
                        t.tweet(), TWO_POINT.classes().get(t.label().value() < 0 ? 1 : 0)))
            .toList();
    Supplier<Training> training =
        () ->
            Toy.training("finki")
                .on(Toy.tweets(TWO_POINT, 200, 1))
                .validateOn(LabelledSet.of("reversed", reversed));

    SentimentModel model = training.get().schedule(s -> s.withRate(0.01).withEpochs(5)).run();
    SentimentModel oneEpoch = training.get().schedule(s -> s.withRate(0.01).withEpochs(1)).run();

    assertThat(model.provenance().phases().get(0).epochKept()).isEqualTo(1);
    assertThat(model.state().embedding().values()).isEqualTo(oneEpoch.state().embedding().values());
  }

  @Test
  void vectorsSetTheWidthAndRowsOutsideTheBatchesStayAsTheyWere() throws IOException {
    Path vectors =
        Files.writeString(folder.resolve("v.txt"), "nice 1 2 3\nunseen 4 5 6\nUPPER 7 8 9\n");

    NetworkState state = Toy.training("finki").on(THREE).vectors(vectors).run().state();

    Function<String, float[]> row =
        word ->
            Arrays.copyOfRange(
                state.embedding().values(),
                3 * state.vocabulary().indexOf(word),
                3 * state.vocabulary().indexOf(word) + 3);
    assertThat(state.vocabulary()).contains("soup").doesNotContain("UPPER");
    assertThat(row.apply("unseen")).containsExactly(4, 5, 6);
    assertThat(row.apply("<padding>")).containsExactly(0, 0, 0);
    assertThat(row.apply("nice"))
        .isNotEqualTo(new float[] {1, 2, 3})
        .containsExactly(new float[] {1, 2, 3}, within(0.95f));
  }

  @Test
  void distantModelServesLaterSupervisedRuns() throws IOException {
    List<Tweet> raw =
        Toy.tweets(TWO_POINT, 3000, 5).tweets().stream()
            .map(t -> Tweet.of(t.tweet().text() + (t.label().value() < 0 ? " :(" : " 😍")))
            .toList();
    Toy.training("stacked-gru")
        .distant("raw", TweetSource.of(raw))
        .run()
        .save(folder.resolve("distant.model"));
    SentimentModel distant = SentimentModel.read(folder.resolve("distant.model"));

    SentimentModel model =
        Training.from(distant)
            .on(THREE)
            .schedule(s -> s.withRate(0.02).withBatchSize(20).withEpochs(12))
            .compute(Toy.ONE_THREAD)
            .run();

    assertThat(distant.state().vocabulary()).contains("nice").doesNotContain("😍", ":(", "plain");
    assertThat(Toy.accuracy(distant, Toy.tweets(TWO_POINT, 50, 9))).isGreaterThan(0.9);
    assertThat(Toy.accuracy(model, Toy.tweets(THREE_POINT, 60, 9))).isGreaterThan(0.9);
    assertThat(model.provenance().phases())
        .extracting(Provenance.Phase::name)
        .containsExactly("distant", "supervised");
  }

  @Test
  void fineTuningLearnsNewWordsAndKeepsEveryScale() throws IOException {
    SentimentModel base = Toy.training("standard").on(THREE).scales(TWO_POINT, THREE_POINT).run();
    Function<Long, LabelledSet> slang =
        seed ->
            LabelledSet.of(
                "slang",
                Toy.tweets(TWO_POINT, 300, seed).tweets().stream()
                    .map(
                        t ->
                            LabelledTweet.of(
                                t.tweet().text().replace("nice", "zing").replace("poor", "blarg"),
                                t.label()))
                    .toList());

    SentimentModel tuned =
        Training.from(base).on(slang.apply(3L)).schedule(s -> s.withRate(0.02)).run();

    assertThat(Toy.accuracy(base, slang.apply(4L))).isLessThan(0.7);
    assertThat(Toy.accuracy(tuned, slang.apply(4L))).isGreaterThan(0.9);
    assertThat(tuned.scales()).isEqualTo(base.scales());
  }

  @Test
  void fineTuningOnLopsidedSetKeepsTheRareClasses() throws IOException {
    SentimentModel base = Toy.training("standard").on(THREE).run();
    Random random = new Random(1);
    List<LabelledTweet> mostlyNeutral =
        Toy.tweets(THREE_POINT, 900, 5).tweets().stream()
            .filter(t -> t.label() == Sentiment.NEUTRAL || random.nextInt(10) == 0)
            .map(
                t ->
                    LabelledTweet.of(
                        t.tweet().text().replaceAll("poor|plain|nice", "so"), t.label()))
            .toList();

    SentimentModel tuned =
        Training.from(base).on(mostlyNeutral).schedule(s -> s.withRate(0.02)).run();

    try (SentimentClassifier classifier = tuned.classifier()) {
      assertThat(classifier.classify("the soup was so today").probability(Sentiment.NEUTRAL))
          .isLessThan(0.65);
    }
    assertThat(Toy.accuracy(tuned, Toy.tweets(THREE_POINT, 60, 9))).isGreaterThan(0.9);
  }

  @Test
  void adversarialExamplesChangeWhatIsLearntButNotFrozenEmbeddings() throws IOException {
    Path vectors =
        Files.writeString(folder.resolve("v.txt"), "nice 1 0 0\npoor 0 1 0\nplain 0 0 1\n");
    Supplier<Training> frozen =
        () ->
            Toy.training("standard")
                .on(THREE)
                .vectors(vectors)
                .schedule(
                    s -> s.withRate(0.02).withBatchSize(20).withEpochs(4).withEmbeddingRate(0));

    SentimentModel plain = frozen.get().run();
    SentimentModel hardened = frozen.get().withAdversarialExamples().run();

    assertThat(Toy.accuracy(hardened, Toy.tweets(THREE_POINT, 60, 9))).isGreaterThan(0.9);
    assertThat(hardened.state().embedding().values()).isEqualTo(plain.state().embedding().values());
    assertThat(hardened.calibrations()).isNotEqualTo(plain.calibrations());
  }

  @Test
  void fineTuningThatOnlyDoesHarmKeepsTheWeights() throws IOException {
    SentimentModel base = Toy.training("standard").on(THREE).run();
    List<LabelledTweet> wrong =
        THREE.tweets().stream().map(t -> new LabelledTweet(t.tweet(), Sentiment.NEUTRAL)).toList();

    SentimentModel tuned =
        Training.from(base).on(wrong).validateOn(Toy.tweets(THREE_POINT, 30, 6)).run();

    assertThat(tuned.state().embedding().values()).isEqualTo(base.state().embedding().values());
    assertThat(tuned.calibrations()).isEqualTo(base.calibrations());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 4})
  void stoppedRunResumesToTheSameModel(int reportsBeforeStop) throws IOException {
    Path checkpoints = folder.resolve("checkpoints");
    Supplier<Training> training =
        () ->
            Toy.training("standard")
                .on(Toy.tweets(THREE_POINT, 400, 1))
                .on(Toy.tweets(THREE_POINT, 200, 2))
                .checkpoints(checkpoints, Duration.ZERO);
    AtomicInteger reports = new AtomicInteger();
    TrainingListener stopper =
        new TrainingListener() {
          @Override
          public void progress(Status status) {
            if (reports.incrementAndGet() == reportsBeforeStop) {
              throw new CancellationException("stopped");
            }
          }
        };
    assertThatThrownBy(() -> training.get().listener(stopper).run())
        .isInstanceOf(CancellationException.class);
    Notes notes = new Notes(new ArrayList<>());

    SentimentModel resumed = training.get().listener(notes).run();

    assertThat(notes.all()).anyMatch(note -> note.startsWith("Resuming"));
    assertThat(checkpoints).doesNotExist();
    assertThat(Toy.bytes(resumed, folder)).isEqualTo(Toy.bytes(training.get().run(), folder));
  }

  @Test
  void skippedPhasesAndLeftOutTweetsAreNamed() throws IOException {
    Notes notes = new Notes(new ArrayList<>());

    Toy.training("finki").on(THREE).scales(TWO_POINT).listener(notes).run();

    assertThat(String.join("\n", notes.all()))
        .contains(
            "distant phase is skipped",
            "embeddings start random",
            "Left out 133 tweets that are neutral");
  }

  @Test
  void provenanceNamesFilesButNotTheirFolders() throws IOException {
    SentimentModel model =
        Toy.training("finki").on(LabelledSet.of("/home/a, b/x.csv", THREE.tweets())).run();

    assertThat(model.provenance().phases().get(0).data())
        .singleElement()
        .asString()
        .startsWith("x.csv (");
  }

  @Test
  void unusableTrainingsAreRefusedWithTheCause() {
    assertThatThrownBy(() -> Toy.training("finki").run())
        .hasMessageContaining("training set is empty");
    assertThatThrownBy(() -> Toy.training("finki").on(THREE).exclude(THREE).run())
        .hasMessageContaining("training set is empty");
    assertThatThrownBy(() -> Toy.training("finki").on(THREE.tweets().subList(0, 1)).run())
        .hasMessageContaining("same label");
    assertThatThrownBy(() -> Toy.training("finki").on(THREE).scales(FIVE_POINT).run())
        .hasMessageContaining("3 points cannot train a model on 5");
    assertThatThrownBy(() -> Toy.training("finki").on(THREE).schedule(s -> s.withRate(1e30)).run())
        .hasMessageContaining("loss turned NaN in epoch 1");
  }

  private record Notes(List<String> all) implements TrainingListener {
    @Override
    public void note(String message) {
      all.add(message);
    }
  }
}
