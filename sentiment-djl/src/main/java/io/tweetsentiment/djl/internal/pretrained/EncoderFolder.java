package io.tweetsentiment.djl.internal.pretrained;

import ai.djl.ndarray.types.Shape;
import ai.djl.nn.Parameter;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.djl.Recipe;
import io.tweetsentiment.djl.Words;
import io.tweetsentiment.djl.internal.file.Json;
import io.tweetsentiment.djl.internal.file.Safetensors;
import io.tweetsentiment.djl.internal.file.Tensor;
import io.tweetsentiment.djl.internal.run.NetworkState;
import io.tweetsentiment.djl.nn.Dimensions;
import io.tweetsentiment.djl.nn.SentimentNetwork;
import io.tweetsentiment.djl.nn.Transformer;
import io.tweetsentiment.djl.nn.TransformerNetwork;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Reads an uncased BERT from a folder in the Hugging Face layout. */
public final class EncoderFolder {
  private static final String CONFIG = "config.json";
  private static final String VOCABULARY = "vocab.txt";
  private static final String WEIGHTS = "model.safetensors";
  private static final long LARGEST_FILE = 2_000_000_000;
  private static final double DEFAULT_EPSILON = 1e-12;
  private static final Pattern CAPITALIZED = Pattern.compile("[A-Z][a-z]+");

  private final JsonNode config;
  private final Map<String, Tensor> tensors = new TreeMap<>();

  private EncoderFolder(Path folder) throws IOException {
    config = Json.MAPPER.readTree(Files.readAllBytes(file(folder, CONFIG)));
    expect("model_type", "missing", "bert");
    expect("hidden_act", "gelu", "gelu");
    expect("position_embedding_type", "absolute", "absolute");
    expect("is_decoder", "false", "false");
    Safetensors.read(ByteBuffer.wrap(Files.readAllBytes(file(folder, WEIGHTS))))
        .forEach((name, tensor) -> tensors.put(currentName(name), tensor));
  }

  /**
   * Returns the encoder as a network without heads. The recipe takes the encoder's sizes.
   *
   * @throws IOException if the folder holds anything else, saying what
   */
  public static NetworkState read(Path folder, Recipe recipe) throws IOException {
    if (!(recipe.architecture() instanceof Transformer wanted)
        || recipe.words().lookup() != Words.Lookup.WORD_PIECES) {
      throw new IllegalArgumentException(
          "The recipe '%s' cannot start from an encoder. Choose the recipe 'transformer'."
              .formatted(recipe.name()));
    }
    try {
      EncoderFolder encoder = new EncoderFolder(folder);
      Recipe sized = recipe.withArchitecture(encoder.sizes(wanted.dropout()));
      return AddedRows.to(encoder.state(sized, vocabulary(folder)));
    } catch (IOException | IllegalArgumentException e) {
      throw new IOException(
          "Cannot use the encoder in %s: %s. Name the folder of an uncased BERT, with %s, %s and %s."
              .formatted(folder, cause(e), CONFIG, VOCABULARY, WEIGHTS),
          e);
    }
  }

  private Transformer sizes(double dropout) throws IOException {
    return new Transformer(
        size("num_hidden_layers"),
        size("num_attention_heads"),
        size("intermediate_size"),
        config.path("layer_norm_eps").asDouble(DEFAULT_EPSILON),
        dropout);
  }

  private NetworkState state(Recipe recipe, List<String> vocabulary) throws IOException {
    int width = size("hidden_size");
    Dimensions dimensions = new Dimensions(vocabulary.size(), width, List.of(Scale.TWO_POINT));
    Map<String, Tensor> weights = new TreeMap<>();
    for (Parameter parameter :
        recipe.architecture().network(dimensions).getDirectParameters().values()) {
      String name = parameter.getName();
      if (name.equals(SentimentNetwork.EMBEDDING)) {
        weights.put(name, tensor("embeddings.word_embeddings.weight", parameter.getShape()));
      } else if (name.equals(TransformerNetwork.POSITION)) {
        weights.put(name, positions(width));
      } else if (!name.startsWith(SentimentNetwork.HEAD)) {
        weights.put(name, tensor(name, parameter.getShape()));
      }
    }
    return new NetworkState(recipe, vocabulary, weights);
  }

  /** Every token is of the first segment, so that segment's embedding is added in once, here. */
  private Tensor positions(int width) throws IOException {
    int count = size("max_position_embeddings");
    if (count < Transformer.POSITIONS) {
      throw new IOException(
          "it has %s positions and %s are needed".formatted(count, Transformer.POSITIONS));
    }
    Tensor all = tensor("embeddings.position_embeddings.weight", new Shape(count, width));
    Shape segments = new Shape(size("type_vocab_size"), width);
    float[] segment = tensor("embeddings.token_type_embeddings.weight", segments).values();
    float[] table = Arrays.copyOf(all.values(), Transformer.POSITIONS * width);
    for (int i = 0; i < table.length; i++) {
      table[i] += segment[i % width];
    }
    return Tensor.of(new Shape(Transformer.POSITIONS, width), table);
  }

  private Tensor tensor(String name, Shape shape) throws IOException {
    Tensor tensor = tensors.get(name);
    if (tensor == null) {
      throw new IOException("it has no %s in float32, float16 or bfloat16".formatted(name));
    }
    if (!tensor.shape().equals(shape)) {
      throw new IOException(
          "%s has shape %s, where %s and %s call for %s"
              .formatted(name, tensor.shape(), CONFIG, VOCABULARY, shape));
    }
    if (!tensor.isFinite()) {
      throw new IOException(name + " holds NaN or infinity");
    }
    return tensor;
  }

  private int size(String setting) throws IOException {
    int size = config.path(setting).asInt();
    if (size < 1) {
      throw new IOException("%s gives no %s".formatted(CONFIG, setting));
    }
    return size;
  }

  private void expect(String setting, String byDefault, String expected) throws IOException {
    String value = config.path(setting).asText(byDefault);
    if (!value.equals(expected)) {
      throw new IOException("its %s is %s, not %s".formatted(setting, value, expected));
    }
  }

  private static List<String> vocabulary(Path folder) throws IOException {
    String text = Files.readString(file(folder, VOCABULARY));
    List<String> entries = text.replaceFirst("^\uFEFF", "").stripTrailing().lines().toList();
    if (entries.stream().anyMatch(CAPITALIZED.asMatchPredicate())) {
      throw new IOException("its vocabulary is cased");
    }
    return entries;
  }

  private static Path file(Path folder, String name) throws IOException {
    Path file = folder.resolve(name);
    if (!Files.isRegularFile(file)) {
      throw new IOException(Files.isDirectory(folder) ? "it lacks " + name : "it is not a folder");
    }
    if (Files.size(file) > LARGEST_FILE) {
      throw new IOException(name + " is larger than 2 GB");
    }
    return file;
  }

  /** A BERT saved with a task's head has a prefix, and an early one has gamma and beta. */
  private static String currentName(String name) {
    return name.replaceFirst("^bert\\.", "").replace(".gamma", ".weight").replace(".beta", ".bias");
  }

  private static String cause(Exception e) {
    if (e instanceof JacksonException) {
      return "the JSON in it is malformed";
    }
    return e instanceof CharacterCodingException
        ? VOCABULARY + " is not UTF-8"
        : String.valueOf(e.getMessage()).replaceAll("\\.$", "");
  }
}
