package io.tweetsentiment.djl.nn;

import static io.tweetsentiment.api.Scale.FIVE_POINT;
import static io.tweetsentiment.api.Scale.TWO_POINT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import ai.djl.Device;
import ai.djl.Model;
import ai.djl.inference.Predictor;
import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.Block;
import ai.djl.nn.Parameter;
import ai.djl.training.DefaultTrainingConfig;
import ai.djl.training.GradientCollector;
import ai.djl.training.Trainer;
import ai.djl.training.loss.Loss;
import ai.djl.training.optimizer.Optimizer;
import ai.djl.training.tracker.Tracker;
import ai.djl.translate.NoopTranslator;
import ai.djl.translate.TranslateException;
import io.tweetsentiment.djl.internal.engine.Bootstrap;
import io.tweetsentiment.djl.internal.layer.Ops;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class NetworksTest {
  private static final int WORDS = 12;
  private static final List<int[]> TWEETS =
      List.of(
          new int[] {1, 2, 3, 4, 5, 6, 7, 8, 9},
          new int[] {10},
          new int[] {3, 11},
          new int[] {5, 2, 9, 1});
  private static final int[] LABELS = {1, 0, 1, 0};

  static List<Architecture> architectures() {
    Fusion small = new Fusion(List.of(3), 4, 3, false, Fusion.Summary.LAST, 0.1, 0.1);
    return List.of(
        small,
        small.withUnits(0),
        small.withWindows(List.of()),
        small.withWindows(List.of(3, 4, 5)).withBidirectional(true),
        new Fusion(List.of(2), 4, 3, true, Fusion.Summary.MAXIMUM, 0.1, 0.1),
        new StackedGru(3, 3, 6, 0.1),
        new TwoLayerCnn(6, 4, 6, 0.1),
        new Transformer(2, 2, 6, 0.01, 0.1));
  }

  @ParameterizedTest
  @MethodSource("architectures")
  void gradientsAgreeWithFiniteDifferences(Architecture architecture) {
    try (NDManager manager = Bootstrap.manager(Device.cpu())) {
      SentimentNetwork network = random(architecture, manager);
      Blocks.backpropagate(manager, network, TWEETS, LABELS);
      for (Parameter parameter : network.getParameters().values()) {
        float[] gradient = parameter.getArray().getGradient().toFloatArray();
        FloatBuffer weights = parameter.getArray().toByteBuffer(true).asFloatBuffer();
        if (!parameter.getName().endsWith("key.bias")) { // attention's softmax cancels it
          assertThat(gradient).as(parameter.getName()).isNotEqualTo(new float[gradient.length]);
        }
        for (int i = 0; i < gradient.length; i += 1 + gradient.length / 12) {
          float weight = weights.get(i);
          float step = 1e-3f;
          weights.put(i, weight + step);
          float above = Blocks.loss(manager, network, TWEETS, LABELS).getFloat();
          weights.put(i, weight - step);
          float below = Blocks.loss(manager, network, TWEETS, LABELS).getFloat();
          weights.put(i, weight);
          assertThat(gradient[i])
              .as("%s[%d]", parameter.getName(), i)
              .isCloseTo((above - below) / (2 * step), within(1e-3f));
        }
      }
    }
  }

  @Provide
  Arbitrary<List<int[]>> batches() {
    return Arbitraries.integers()
        .between(1, WORDS - 1)
        .array(int[].class)
        .ofMinSize(1)
        .ofMaxSize(15)
        .list()
        .ofMinSize(2)
        .ofMaxSize(5);
  }

  @Property(seed = "1", tries = 25)
  void paddingNeverChangesTheResult(@ForAll("batches") List<int[]> tweets) {
    for (Architecture architecture : architectures()) {
      try (NDManager manager = Bootstrap.manager(Device.cpu())) {
        SentimentNetwork network = random(architecture, manager);
        NDArray together = Blocks.logits(manager, network, tweets);
        for (int i = 0; i < tweets.size(); i++) {
          assertThat(together.get(i).toFloatArray())
              .as("%s", architecture)
              .containsExactly(
                  Blocks.logits(manager, network, List.of(tweets.get(i))).toFloatArray(),
                  within(1e-5f));
        }
      }
    }
  }

  /** Nine copies have 324 positions, which a large product pads with spare rows. */
  @ParameterizedTest
  @MethodSource("architectures")
  void copiesOfABatchGiveItsResultsAndGradients(Architecture architecture) {
    assertThat(resultsOfCopies(architecture, 9))
        .zipSatisfy(
            resultsOfCopies(architecture, 1),
            (many, one) -> assertThat(many).containsExactly(one, within(1e-5f)));
  }

  /** Returns the logits of the last copy, and each gradient of the mean loss. */
  private static List<float[]> resultsOfCopies(Architecture architecture, int copies) {
    List<int[]> tweets =
        Collections.nCopies(copies, TWEETS).stream().flatMap(List::stream).toList();
    int[] labels = new int[tweets.size()];
    Arrays.setAll(labels, i -> LABELS[i % LABELS.length]);
    try (NDManager manager = Bootstrap.manager(Device.cpu())) {
      SentimentNetwork network = random(architecture, manager);
      NDArray logits = Blocks.logits(manager, network, tweets).get("{}:", -TWEETS.size());
      Blocks.backpropagate(manager, network, tweets, labels);
      Stream<NDArray> gradients =
          network.getParameters().values().stream().map(each -> each.getArray().getGradient());
      return Stream.concat(Stream.of(logits), gradients).map(NDArray::toFloatArray).toList();
    }
  }

  @ParameterizedTest
  @MethodSource("architectures")
  void stockTrainerAndPredictorWork(Architecture architecture) throws TranslateException {
    Bootstrap.engine().setRandomSeed(1);
    DefaultTrainingConfig config =
        new DefaultTrainingConfig(Loss.softmaxCrossEntropyLoss())
            .optDevices(new Device[] {Device.cpu()})
            .optOptimizer(Optimizer.adam().optLearningRateTracker(Tracker.fixed(0.01f)).build());
    try (Model model = Model.newInstance("test", Device.cpu())) {
      model.setBlock(random(architecture, model.getNDManager()));
      NDList ids = new NDList(Blocks.padded(model.getNDManager(), TWEETS));
      NDList labels = new NDList(model.getNDManager().create(LABELS));
      try (Trainer trainer = model.newTrainer(config)) {
        trainer.initialize(ids.getShapes());
        for (int step = 0; step < 240; step++) {
          try (GradientCollector collector = trainer.newGradientCollector()) {
            collector.backward(trainer.getLoss().evaluate(labels, trainer.forward(ids)));
          }
          trainer.step();
        }
      }
      try (Predictor<NDList, NDList> predictor = model.newPredictor(new NoopTranslator())) {
        assertThat(predictor.predict(ids).head().argMax(1).toLongArray())
            .containsExactly(1, 0, 1, 0);
      }
    }
  }

  @Test
  void stackedGruEndsInOneUnitOnTwoPointsOnly() {
    Block network =
        new StackedGru(3, 3, 6, 0)
            .network(new Dimensions(WORDS, 4, List.of(TWO_POINT, FIVE_POINT)));

    assertThat(network.getParameters().get("head2.weight").getShape()).isEqualTo(new Shape(1, 6));
    assertThat(network.getParameters().get("head5.weight").getShape()).isEqualTo(new Shape(5, 6));
  }

  @Test
  void idsOutsideTheVocabularyAreRefused() {
    try (NDManager manager = Bootstrap.manager(Device.cpu())) {
      SentimentNetwork network = random(Fusion.PAPER, manager);

      assertThatThrownBy(() -> Blocks.logits(manager, network, List.<int[]>of(new int[] {WORDS})))
          .hasMessageContaining("from 1 to 11");
    }
  }

  @Test
  void fusionNeedsOneBranch() {
    assertThatThrownBy(() -> Fusion.PAPER.withUnits(0).withWindows(List.of()))
        .hasMessage("The number of windows must be from 1 to 16, not 0.");
  }

  private static SentimentNetwork random(Architecture architecture, NDManager manager) {
    SentimentNetwork network = architecture.network(new Dimensions(WORDS, 4, List.of(TWO_POINT)));
    Random random = new Random(3);
    network.setInitializer(
        (owner, shape, type) -> {
          float[] values = new float[(int) shape.size()];
          for (int i = 0; i < values.length; i++) {
            values[i] = random.nextFloat(-0.6f, 0.7f);
          }
          return Ops.floats(owner, values, shape.getShape());
        },
        parameter -> true);
    network.initialize(manager, DataType.FLOAT32, new Shape(-1, -1));
    return network;
  }
}
