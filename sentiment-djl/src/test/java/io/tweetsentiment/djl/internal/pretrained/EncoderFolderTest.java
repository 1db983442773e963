package io.tweetsentiment.djl.internal.pretrained;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import ai.djl.Device;
import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import com.fasterxml.jackson.databind.JsonNode;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.djl.Recipe;
import io.tweetsentiment.djl.internal.engine.Bootstrap;
import io.tweetsentiment.djl.internal.file.Json;
import io.tweetsentiment.djl.internal.file.Tensor;
import io.tweetsentiment.djl.internal.layer.Batch;
import io.tweetsentiment.djl.internal.layer.Pass;
import io.tweetsentiment.djl.internal.run.NetworkState;
import io.tweetsentiment.djl.internal.text.WordPieces;
import io.tweetsentiment.djl.nn.SentimentNetwork;
import io.tweetsentiment.djl.nn.Transformer;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class EncoderFolderTest {
  private static final Recipe RECIPE = Recipe.named("transformer");
  private static final String BIAS = "encoder.layer.1.output.dense.bias";

  @TempDir Path folder;

  @Test
  void miniLmGivesThePiecesAndMeansThatPyTorchDoes() throws IOException {
    Path miniLm = Path.of(System.getProperty("sentiment.data", ""), "all-MiniLM-L6-v2");
    assumeTrue(Files.exists(miniLm), "needs the public data: -Dsentiment.data=FOLDER");
    NetworkState state = EncoderFolder.read(miniLm, RECIPE);
    WordPieces pieces = new WordPieces(Files.readAllLines(miniLm.resolve("vocab.txt")));
    try (InputStream in = getClass().getResourceAsStream("encoder-reference.json");
        NDManager manager = Bootstrap.manager(Device.cpu())) {
      JsonNode cases = Json.MAPPER.readTree(in).get("cases");
      List<int[]> ids =
          cases
              .valueStream()
              .map(c -> Json.MAPPER.convertValue(c.get("ids"), int[].class))
              .toList();
      SentimentNetwork network = state.network(manager, List.of(Scale.TWO_POINT), 1);
      Pass pass = Pass.inference(manager);

      NDArray means =
          network
              .project(network.embedding().getArray(), pass)
              .features(new Batch(manager, ids), pass);

      assertThat(ids).hasSize(3);
      for (int i = 0; i < ids.size(); i++) {
        float[] expected =
            Json.MAPPER.convertValue(cases.get(i).get("meanOfLastLayer"), float[].class);
        assertThat(means.get(i).toFloatArray()).containsExactly(expected, within(1e-4f));
        assertThat(pieces.of(cases.get(i).get("text").asText()))
            .containsExactly(Arrays.copyOfRange(ids.get(i), 1, ids.get(i).length - 1));
      }
    }
  }

  @Test
  void theRecipeTakesTheEncodersSizes() throws IOException {
    assertThat(read(new TinyEncoder()).recipe().architecture())
        .isEqualTo(new Transformer(2, 2, 12, 1e-12, 0.1));
  }

  @Test
  void prefixedAndEarlyNamesGiveTheSameWeights() throws IOException {
    TinyEncoder renamed = new TinyEncoder();
    Map<String, Tensor> plain = Map.copyOf(renamed.tensors);
    renamed.tensors.clear();
    plain.forEach(
        (name, tensor) ->
            renamed.tensors.put(
                "bert."
                    + name.replace("Norm.weight", "Norm.gamma").replace("Norm.bias", "Norm.beta"),
                tensor));
    renamed.add("cls.predictions.bias", 0, 1, 3);

    Map<String, Tensor> expected = read(new TinyEncoder()).weights();

    assertThat(read(renamed).weights())
        .containsOnlyKeys(expected.keySet())
        .allSatisfy(
            (name, tensor) -> assertThat(tensor.values()).isEqualTo(expected.get(name).values()));
  }

  @Test
  void aVocabularySavedOnWindowsIsTheSame() throws IOException {
    TinyEncoder encoder = new TinyEncoder();
    List<String> expected = read(encoder).vocabulary();
    Files.writeString(
        folder.resolve("vocab.txt"),
        "\uFEFF" + String.join("\r\n", encoder.vocabulary) + "\r\n\r\n");

    assertThat(EncoderFolder.read(folder, RECIPE).vocabulary()).isEqualTo(expected);
  }

  @Test
  void anEmojiStartsAsTheWordsOfItsName() throws IOException {
    TinyEncoder encoder = new TinyEncoder();
    encoder.vocabulary.set(encoder.vocabulary.indexOf("soup"), "slice");
    NetworkState state = read(encoder);
    float[] slice = row(state, "slice");
    float[] pizza = row(state, "pizza");
    float[] emoji = row(state, "🍕");

    float ratio = emoji[0] / (slice[0] + pizza[0]);
    assertThat(ratio).isBetween(0.5f, 2f);
    for (int i = 1; i < emoji.length; i++) {
      assertThat(emoji[i]).isCloseTo(ratio * (slice[i] + pizza[i]), within(1e-5f));
    }
  }

  static Stream<Arguments> otherEncoders() {
    return Stream.of(
        refusal(e -> e.config.put("model_type", "roberta"), "its model_type is roberta, not bert"),
        refusal(e -> e.config.put("hidden_act", "relu"), "its hidden_act is relu, not gelu"),
        refusal(e -> e.config.put("position_embedding_type", "relative_key"), "not absolute"),
        refusal(e -> e.config.put("is_decoder", true), "its is_decoder is true"),
        refusal(e -> e.config.remove("hidden_size"), "config.json gives no hidden_size"),
        refusal(e -> e.config.put("num_attention_heads", 3), "cannot share a width of 8"),
        refusal(e -> e.config.put("max_position_embeddings", 64), "64 positions and 256"),
        refusal(e -> e.vocabulary.set(4, "The"), "its vocabulary is cased"),
        refusal(e -> e.vocabulary.set(2, "<s>"), "have [CLS]"),
        refusal(e -> e.vocabulary.set(4, "soup"), "repeat nothing"),
        refusal(e -> e.vocabulary.add("more"), "call for (14, 8)"),
        refusal(e -> e.tensors.remove(BIAS), "it has no " + BIAS),
        refusal(e -> e.add(BIAS, Float.NaN, 1, TinyEncoder.WIDTH), "holds NaN"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("otherEncoders")
  void anotherEncoderIsRefusedWithTheCause(Consumer<TinyEncoder> change, String cause) {
    TinyEncoder encoder = new TinyEncoder();
    change.accept(encoder);

    assertThatIOException()
        .isThrownBy(() -> read(encoder))
        .withMessageContainingAll(folder.toString(), cause, "uncased BERT");
  }

  @ParameterizedTest
  @ValueSource(strings = {"config.json", "vocab.txt", "model.safetensors"})
  void aMissingFileIsNamed(String name) throws IOException {
    Files.delete(new TinyEncoder().write(folder).resolve(name));

    assertThatIOException()
        .isThrownBy(() -> EncoderFolder.read(folder, RECIPE))
        .withMessageContaining("it lacks " + name);
  }

  @ParameterizedTest
  @CsvSource({"config.json, JSON in it is malformed", "model.safetensors, safetensors header"})
  void aGitLfsPointerIsRefused(String name, String cause) throws IOException {
    Files.writeString(new TinyEncoder().write(folder).resolve(name), "version 1\noid sha256:0\n");

    assertThatIOException()
        .isThrownBy(() -> EncoderFolder.read(folder, RECIPE))
        .withMessageContaining(cause);
  }

  private static Arguments refusal(Consumer<TinyEncoder> change, String cause) {
    return arguments(change, cause);
  }

  private NetworkState read(TinyEncoder encoder) throws IOException {
    return EncoderFolder.read(encoder.write(folder), RECIPE);
  }

  private static float[] row(NetworkState state, String entry) {
    int start = state.vocabulary().indexOf(entry) * TinyEncoder.WIDTH;
    return Arrays.copyOfRange(state.embedding().values(), start, start + TinyEncoder.WIDTH);
  }
}
