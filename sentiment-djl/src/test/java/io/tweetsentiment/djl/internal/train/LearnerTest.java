package io.tweetsentiment.djl.internal.train;

import static io.tweetsentiment.api.Scale.FIVE_POINT;
import static io.tweetsentiment.api.Scale.THREE_POINT;
import static io.tweetsentiment.api.Scale.TWO_POINT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ai.djl.Device;
import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.Sentiment;
import io.tweetsentiment.djl.Recipe;
import io.tweetsentiment.djl.internal.engine.Bootstrap;
import io.tweetsentiment.djl.internal.file.Tensor;
import io.tweetsentiment.djl.internal.layer.Ops;
import io.tweetsentiment.djl.internal.run.NetworkState;
import io.tweetsentiment.djl.internal.text.Vocabulary;
import io.tweetsentiment.djl.nn.SentimentNetwork;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LearnerTest {
  private static final double RATE = 0.01;
  private static final List<Scale> HEADS = List.of(TWO_POINT);

  /** With zero embeddings, the output bias has the gradient softmax(bias) - target. */
  @Test
  void rmspropFollowsItsEquations() {
    Recipe recipe = Recipe.named("finki-cnn");
    NetworkState state =
        new NetworkState(
            recipe,
            Vocabulary.RESERVED,
            Map.of(SentimentNetwork.EMBEDDING, Tensor.of(new Shape(3, 2), new float[6])));
    List<Example> batch =
        List.of(
            new Example(
                new int[] {1},
                Target.of(TWO_POINT, Sentiment.POSITIVE, Target.MAIN_HEADS),
                Lesson.NO_SOURCE));
    try (NDManager manager = Bootstrap.manager(Device.cpu())) {
      Learner learner =
          new Learner(
              manager,
              state.network(manager, HEADS, 1),
              new Leanings(Map.of()),
              new Phase(
                  "test",
                  recipe.supervised().withRate(RATE),
                  Corpus.of(List.of()),
                  HEADS,
                  Validation.none(HEADS),
                  Phase.Choice.BY_LOSS,
                  false),
              Map.of());
      double bias = 0;
      double square = 0;
      for (int step = 1; step <= 5; step++) {
        learner.learn(batch, new SplittableRandom(1), step, 0.5);

        double gradient =
            1 / (1 + Math.exp(-2 * bias)) - 1; // the features are zero, and the biases opposite
        square = 0.9 * square + 0.1 * gradient * gradient;
        bias -= RATE * gradient / Math.sqrt(square);
        assertThat(learner.weights().get("head2.bias").values())
            .containsExactly(new float[] {(float) -bias, (float) bias}, within(1e-6f));
      }
    }
  }

  @Test
  void coarserLabelWithHeadOfItsOwnCountsLittleOnFinerHead() {
    try (NDManager manager = Bootstrap.manager(Device.cpu())) {
      NDArray probabilities =
          Ops.floats(manager, new float[] {0.2f, 0.3f, 0.5f, 0.1f, 0.2f, 0.3f, 0.25f, 0.15f}, 1, 8);
      Target positive = Target.of(THREE_POINT, Sentiment.POSITIVE, Target.MAIN_HEADS);

      float loss =
          new Objective(manager, List.of(THREE_POINT, FIVE_POINT), 2)
              .loss(probabilities, List.of(new Example(new int[] {1}, positive, Lesson.NO_SOURCE)))
              .getFloat();

      assertThat((double) loss).isCloseTo(-Math.log(0.5) - 0.1 * Math.log(0.4), within(1e-5));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "FIVE_POINT, POSITIVE, 0.25",
    "THREE_POINT, POSITIVE, 0.4",
    "THREE_POINT, NEUTRAL, 0.3",
    "TWO_POINT, NEGATIVE, 0.428571"
  })
  void coarserLabelIsJudgedOnItsOwnScale(Scale scale, Sentiment label, double probability) {
    try (NDManager manager = Bootstrap.manager(Device.cpu())) {
      NDArray probabilities =
          Ops.floats(manager, new float[] {0.1f, 0.2f, 0.3f, 0.25f, 0.15f}, 1, 5);
      Example example =
          new Example(new int[] {1}, Target.of(scale, label, Target.MAIN_HEADS), Lesson.NO_SOURCE);

      float loss =
          new Objective(manager, List.of(FIVE_POINT), 1)
              .loss(probabilities, List.of(example))
              .getFloat();

      assertThat((double) loss).isCloseTo(-Math.log(probability), within(1e-5));
    }
  }
}
