package io.tweetsentiment.djl.internal.pretrained;

import static io.tweetsentiment.api.Sentiment.NEGATIVE;
import static io.tweetsentiment.api.Sentiment.POSITIVE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.tweetsentiment.api.LabelledTweet;
import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.djl.Compute;
import io.tweetsentiment.djl.Provenance;
import io.tweetsentiment.djl.Recipe;
import io.tweetsentiment.djl.SentimentModel;
import io.tweetsentiment.djl.Training;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;

class TransformerTrainingTest {
  private static final Compute ONE_THREAD = Compute.cpu().withThreads(1);
  private static final List<Tweet> PROBES =
      List.of(
          Tweet.of("nice"),
          Tweet.of("today the soup was vile"),
          Tweet.about("soup", "the soup was nice 🍕"),
          Tweet.of("the soup was vile. ".repeat(200)));

  @TempDir static Path folder;
  private static SentimentModel model;

  @BeforeAll
  static void train() throws IOException {
    model = training("transformer").encoder(new TinyEncoder().write(folder)).run();
  }

  @Test
  void aSavedModelAnswersAsItLearnt() throws IOException {
    Path file = folder.resolve("tiny.model");
    model.save(file);

    List<Prediction> predictions = predict(SentimentModel.read(file), PROBES);

    assertThat(predictions).isEqualTo(predict(model, PROBES));
    assertThat(predictions)
        .map(Prediction::label)
        .containsExactly(POSITIVE, NEGATIVE, POSITIVE, NEGATIVE);
  }

  @Test
  void aBatchAnswersAsSingleTweetsDo() {
    List<Prediction> together = predict(model, PROBES);

    for (int i = 0; i < PROBES.size(); i++) {
      Prediction alone = predict(model, List.of(PROBES.get(i))).get(0);
      assertThat(together.get(i).probabilities())
          .containsExactly(alone.probabilities(), within(1e-5));
    }
  }

  @Test
  @EnabledIf("io.tweetsentiment.djl.embedding.GpuTest#hasGpu")
  void aGpuTrainsAndAnswersAsTheCpuDoes() throws IOException {
    SentimentModel byGpu = training("transformer").encoder(folder).compute(Compute.gpu()).run();
    List<Prediction> expected = predict(model, PROBES);

    try (SentimentClassifier onGpu = model.classifier(Scale.TWO_POINT, Compute.gpu())) {
      for (int i = 0; i < PROBES.size(); i++) {
        assertThat(onGpu.classify(PROBES.get(i)).probabilities())
            .containsExactly(expected.get(i).probabilities(), within(1e-3));
      }
    }
    assertThat(predict(byGpu, PROBES))
        .map(Prediction::label)
        .containsExactly(POSITIVE, NEGATIVE, POSITIVE, NEGATIVE);
  }

  @Test
  void fineTuningNeedsNoEncoder() throws IOException {
    SentimentModel tuned = Training.from(model).on(tweets()).compute(ONE_THREAD).run();

    assertThat(tuned.provenance().phases())
        .map(Provenance.Phase::name)
        .containsExactly("supervised", "fine-tuning");
    assertThat(predict(tuned, PROBES.subList(0, 2)))
        .map(Prediction::label)
        .containsExactly(POSITIVE, NEGATIVE);
  }

  @Test
  void theEncoderIsRecordedAndItsWordsStayFrozen() {
    assertThat(model.provenance().phases().get(0).data())
        .contains(folder.getFileName() + ", encoder");
    assertThat(model.provenance().phases().get(0).schedule().embeddingRate()).isZero();
  }

  @Test
  void aTransformerAndAnEncoderGoOnlyWithEachOther() {
    assertThatIllegalArgumentException()
        .isThrownBy(training("transformer")::run)
        .withMessageContaining("Name the encoder's folder");
    assertThatIllegalArgumentException()
        .isThrownBy(training("standard").encoder(folder)::run)
        .withMessageContaining("Choose the recipe 'transformer'");
    assertThatIllegalArgumentException()
        .isThrownBy(Training.from(model).on(tweets()).encoder(folder)::run)
        .withMessageContaining("brings its own embeddings");
  }

  private static Training training(String recipe) {
    return Training.of(Recipe.named(recipe))
        .on(tweets())
        .schedule(s -> s.withRate(0.02).withEpochs(8))
        .compute(ONE_THREAD);
  }

  private static List<LabelledTweet> tweets() {
    Random random = new Random(1);
    List<String> fillers = List.of("the", "soup", "was", "today", "🍕", ".");
    List<LabelledTweet> tweets = new ArrayList<>();
    for (int i = 0; i < 300; i++) {
      List<String> words = new ArrayList<>();
      random.ints(random.nextInt(7), 0, fillers.size()).forEach(w -> words.add(fillers.get(w)));
      words.add(random.nextInt(words.size() + 1), i % 2 == 0 ? "nice" : "vile");
      Tweet tweet = new Tweet(String.join(" ", words), i % 3 == 0 ? "soup" : null);
      tweets.add(new LabelledTweet(tweet, i % 2 == 0 ? POSITIVE : NEGATIVE));
    }
    return tweets;
  }

  private static List<Prediction> predict(SentimentModel from, List<Tweet> tweets) {
    try (SentimentClassifier classifier = from.classifier(Scale.TWO_POINT, ONE_THREAD)) {
      return classifier.classifyAll(tweets);
    }
  }
}
