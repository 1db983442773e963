package io.tweetsentiment.djl.nn;

import static io.tweetsentiment.api.Scale.THREE_POINT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ai.djl.Device;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.Parameter;
import com.fasterxml.jackson.databind.JsonNode;
import io.tweetsentiment.djl.internal.engine.Bootstrap;
import io.tweetsentiment.djl.internal.file.Json;
import io.tweetsentiment.djl.internal.layer.Ops;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Compares with outputs and gradients that PyTorch computed in float64 from the equations. */
class FusionReferenceTest {
  private final NDManager manager = Bootstrap.manager(Device.cpu());
  private JsonNode reference;
  private FusionNetwork network;
  private List<int[]> tweets;

  @BeforeEach
  void buildTheReferenceNetwork() throws IOException {
    try (InputStream in = getClass().getResourceAsStream("fusion-reference.json")) {
      reference = Json.MAPPER.readTree(in);
    }
    tweets = List.of(Json.MAPPER.treeToValue(reference.get("tweets"), int[][].class));
    network =
        new Fusion(List.of(3), 3, 3, false, Fusion.Summary.LAST, 0, 0.25)
            .network(new Dimensions(9, 4, List.of(THREE_POINT)));
    inOurLayout(reference.get("parameters"))
        .forEach(
            (name, values) ->
                network.setInitializer(
                    (m, shape, type) -> Ops.floats(m, values, shape.getShape()), name));
    network.initialize(manager, DataType.FLOAT32, new Shape(-1, -1));
  }

  @AfterEach
  void close() {
    manager.close();
  }

  @Test
  void eachTweetAloneHasTheReferenceProbabilities() {
    for (int i = 0; i < tweets.size(); i++) {
      assertThat(Blocks.logits(manager, network, List.of(tweets.get(i))).softmax(1).toFloatArray())
          .containsExactly(flat(reference.get("probabilities").get(i)), within(1e-5f));
    }
  }

  @Test
  void oneBatchHasTheReferenceProbabilities() {
    assertThat(Blocks.logits(manager, network, tweets).softmax(1).toFloatArray())
        .containsExactly(flat(reference.get("probabilities")), within(1e-5f));
  }

  @Test
  void theLossAndEveryGradientMatch() throws IOException {
    int[] labels = Json.MAPPER.treeToValue(reference.get("labels"), int[].class);

    float loss = Blocks.backpropagate(manager, network, tweets, labels);

    assertThat(loss).isCloseTo(reference.get("loss").floatValue(), within(1e-5f));
    Map<String, float[]> expected = inOurLayout(reference.get("gradients"));
    assertThat(network.getParameters().keys())
        .containsExactlyInAnyOrderElementsOf(expected.keySet());
    for (Parameter parameter : network.getParameters().values()) {
      assertThat(parameter.getArray().getGradient().toFloatArray())
          .as(parameter.getName())
          .containsExactly(expected.get(parameter.getName()), within(1e-5f));
    }
  }

  private static Map<String, float[]> inOurLayout(JsonNode values) {
    JsonNode[] byPosition =
        IntStream.range(0, 9)
            .mapToObj(i -> values.get("Wc").get(i % 3).get(i / 3))
            .toArray(JsonNode[]::new);
    return Map.ofEntries(
        Map.entry("embedding", flat(values.get("embedding"))),
        Map.entry("convolution3.weight", flat(byPosition)),
        Map.entry("convolution3.bias", flat(values.get("bc"))),
        Map.entry("gru.gates.weight", flat(values.get("Wz"), values.get("Wr"))),
        Map.entry("gru.gates.bias", flat(values.get("bz"), values.get("br"))),
        Map.entry("gru.gates.recurrent", flat(values.get("Uz"), values.get("Ur"))),
        Map.entry("gru.candidate.weight", flat(values.get("W"))),
        Map.entry("gru.candidate.bias", flat(values.get("b"))),
        Map.entry("gru.candidate.recurrent", flat(values.get("U"))),
        Map.entry("head3.weight", flat(values.get("Wo"))),
        Map.entry("head3.bias", flat(values.get("bo"))));
  }

  private static float[] flat(JsonNode... nodes) {
    List<JsonNode> numbers = Stream.of(nodes).flatMap(FusionReferenceTest::leaves).toList();
    float[] values = new float[numbers.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = numbers.get(i).floatValue();
    }
    return values;
  }

  private static Stream<JsonNode> leaves(JsonNode node) {
    return node.isArray()
        ? node.valueStream().flatMap(FusionReferenceTest::leaves)
        : Stream.of(node);
  }
}
