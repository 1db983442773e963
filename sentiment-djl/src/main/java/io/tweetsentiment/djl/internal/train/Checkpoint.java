package io.tweetsentiment.djl.internal.train;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.tweetsentiment.djl.internal.file.Archive;
import io.tweetsentiment.djl.internal.file.Json;
import io.tweetsentiment.djl.internal.file.Safetensors;
import io.tweetsentiment.djl.internal.file.Tensor;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Map;

/**
 * A phase frozen between two steps, from which it goes on exactly as if it had not stopped.
 *
 * @param steps updates so far
 * @param best the best epoch so far
 * @param validated the last epoch that has been validated, or -1
 */
record Checkpoint(
    long steps,
    Map<String, Tensor> weights,
    Map<String, Tensor> optimizer,
    Best best,
    int validated) {
  /** An epoch's weights, and how badly it did on the validation set. */
  record Best(int epoch, double loss, Map<String, Tensor> weights) {}

  static Checkpoint start(Map<String, Tensor> weights) {
    return new Checkpoint(0, weights, Map.of(), new Best(0, Double.MAX_VALUE, Map.of()), -1);
  }

  static Checkpoint of(Archive archive) throws IOException {
    JsonNode json = archive.manifest();
    return new Checkpoint(
        json.path("steps").asLong(),
        tensors(archive, "weights"),
        tensors(archive, "optimizer"),
        new Best(
            json.path("bestEpoch").asInt(),
            json.path("bestLoss").asDouble(),
            tensors(archive, "best")),
        json.path("validated").asInt());
  }

  Archive archive() throws IOException {
    ObjectNode json =
        Json.MAPPER.createObjectNode().put("steps", steps).put("validated", validated);
    json.put("bestEpoch", best.epoch()).put("bestLoss", best.loss());
    Map<String, byte[]> entries =
        Map.of(
            "weights", Safetensors.write(weights),
            "optimizer", Safetensors.write(optimizer),
            "best", Safetensors.write(best.weights()));
    return new Archive(json, entries);
  }

  private static Map<String, Tensor> tensors(Archive archive, String entry) throws IOException {
    return Safetensors.read(ByteBuffer.wrap(archive.entry(entry)));
  }
}
