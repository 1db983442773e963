package io.tweetsentiment.djl.internal.pretrained;

import ai.djl.ndarray.types.Shape;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.tweetsentiment.djl.internal.file.Json;
import io.tweetsentiment.djl.internal.file.Safetensors;
import io.tweetsentiment.djl.internal.file.Tensor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/** A random BERT of two narrow layers, which a test may alter before writing its folder. */
final class TinyEncoder {
  static final int WIDTH = 8;

  private static final int HIDDEN = 12;

  final List<String> vocabulary =
      new ArrayList<>(
          List.of(
              "[PAD] [UNK] [CLS] [SEP] the soup was today nice vile pizza happy upset".split(" ")));
  final ObjectNode config =
      Json.MAPPER
          .createObjectNode()
          .put("model_type", "bert")
          .put("hidden_size", WIDTH)
          .put("num_hidden_layers", 2)
          .put("num_attention_heads", 2)
          .put("intermediate_size", HIDDEN)
          .put("max_position_embeddings", 300)
          .put("type_vocab_size", 2);
  final Map<String, Tensor> tensors = new TreeMap<>();

  private final Random random = new Random(5);

  TinyEncoder() {
    add("embeddings.word_embeddings.weight", 0, 1, vocabulary.size(), WIDTH);
    add("embeddings.position_embeddings.weight", 0, 0.1f, 300, WIDTH);
    add("embeddings.token_type_embeddings.weight", 0, 0.1f, 2, WIDTH);
    norm("embeddings");
    for (String layer : List.of("encoder.layer.0.", "encoder.layer.1.")) {
      for (String part : List.of("self.query", "self.key", "self.value", "output.dense")) {
        dense(layer + "attention." + part, WIDTH, WIDTH);
      }
      dense(layer + "intermediate.dense", WIDTH, HIDDEN);
      dense(layer + "output.dense", HIDDEN, WIDTH);
      norm(layer + "attention.output");
      norm(layer + "output");
    }
  }

  Path write(Path folder) throws IOException {
    Files.writeString(folder.resolve("config.json"), config.toString());
    Files.write(folder.resolve("vocab.txt"), vocabulary);
    Files.write(folder.resolve("model.safetensors"), Safetensors.write(tensors));
    return folder;
  }

  void add(String name, float centre, float spread, long... sizes) {
    Shape shape = new Shape(sizes);
    float[] values = new float[(int) shape.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = centre + random.nextFloat(-spread, spread);
    }
    tensors.put(name, Tensor.of(shape, values));
  }

  private void dense(String name, int inputs, int outputs) {
    add(name + ".weight", 0, 0.5f, outputs, inputs);
    add(name + ".bias", 0, 0.1f, outputs);
  }

  private void norm(String owner) {
    add(owner + ".LayerNorm.weight", 1, 0.1f, WIDTH);
    add(owner + ".LayerNorm.bias", 0, 0.1f, WIDTH);
  }
}
