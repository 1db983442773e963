package io.tweetsentiment.djl;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JacksonException;
import io.tweetsentiment.api.Calibration;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.djl.internal.file.Archive;
import io.tweetsentiment.djl.internal.file.Json;
import io.tweetsentiment.djl.internal.file.Safetensors;
import io.tweetsentiment.djl.internal.run.NetworkState;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A model as an {@link Archive}: a manifest, the vocabulary and the weights. */
final class ModelFile {
  private static final String VOCABULARY = "vocabulary.txt";
  private static final String WEIGHTS = "weights.safetensors";

  private record Manifest(
      Recipe recipe, List<Scale> scales, List<Calibration> calibrations, Provenance provenance) {
    Manifest {
      Objects.requireNonNull(recipe, "recipe");
      Objects.requireNonNull(provenance, "provenance");
      if (!calibrations.stream().map(Calibration::scale).toList().equals(scales)) {
        throw new IllegalArgumentException("its calibrations do not match its scales");
      }
    }
  }

  private ModelFile() {}

  static void write(SentimentModel model, Path file) throws IOException {
    Manifest manifest =
        new Manifest(model.recipe(), model.scales(), model.calibrations(), model.provenance());
    byte[] vocabulary = String.join("\n", model.state().vocabulary()).getBytes(UTF_8);
    byte[] weights = Safetensors.write(model.state().weights());
    new Archive(Json.MAPPER.valueToTree(manifest), Map.of(VOCABULARY, vocabulary, WEIGHTS, weights))
        .write(file);
  }

  /** Reads a model and verifies all of it, without starting the engine. */
  static SentimentModel read(InputStream in, String name) throws ModelFileException {
    try {
      Archive archive = Archive.read(in);
      Manifest manifest = Json.MAPPER.treeToValue(archive.manifest(), Manifest.class);
      NetworkState state =
          new NetworkState(
              manifest.recipe(),
              new String(archive.entry(VOCABULARY), UTF_8).lines().toList(),
              Safetensors.read(ByteBuffer.wrap(archive.entry(WEIGHTS))));
      state.verify(manifest.scales());
      return new SentimentModel(state, manifest.calibrations(), manifest.provenance());
    } catch (Archive.NewerFormatException e) {
      throw new ModelFileException(name, cause(e), "Upgrade tweet-sentiment.", e);
    } catch (IOException | IllegalArgumentException e) {
      throw new ModelFileException(
          name, cause(e), "It is damaged or not a model; copy or train it again.", e);
    }
  }

  private static String cause(Exception e) {
    if (e instanceof JacksonException) {
      return "the JSON in it is malformed";
    }
    return Objects.requireNonNullElse(e.getMessage(), "it is cut short").replaceAll("\\.$", "");
  }
}
