package io.tweetsentiment.djl;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.exc.InvalidTypeIdException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import io.tweetsentiment.api.Calibration;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.djl.internal.file.Archive;
import io.tweetsentiment.djl.internal.file.Json;
import io.tweetsentiment.djl.internal.file.Safetensors;
import io.tweetsentiment.djl.internal.run.NetworkState;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** A model as an {@link Archive}: a manifest, the vocabulary and the weights. */
final class ModelFile {
  private static final String VOCABULARY = "vocabulary.txt";
  private static final String WEIGHTS = "weights.safetensors";
  private static final String UPGRADE = "Upgrade tweet-sentiment.";
  private static final int LONGEST_CAUSE = 200;

  private record Manifest(
      Recipe recipe, List<Scale> scales, List<Calibration> calibrations, Provenance provenance) {
    Manifest {
      Objects.requireNonNull(recipe, "recipe");
      Objects.requireNonNull(provenance, "provenance");
      if (!calibrations.stream().map(Calibration::scale).toList().equals(scales)) {
        throw new IllegalArgumentException("the calibrations do not match the scales");
      }
      if (Set.copyOf(scales).size() < scales.size()) {
        throw new IllegalArgumentException("a scale is listed twice");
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

  static SentimentModel read(Path file) throws IOException {
    String name = file.toString();
    if (Files.isDirectory(file)) {
      throw new ModelFileException(name, "it is a folder", "Name the model file in it.", null);
    }
    try (InputStream in = Files.newInputStream(file)) {
      return read(in, name);
    } catch (NoSuchFileException e) {
      throw new ModelFileException(name, "there is no such file", "Check the path.", e);
    } catch (AccessDeniedException e) {
      throw new ModelFileException(name, "permission is denied", "Make it readable.", e);
    }
  }

  /** Reads a model and verifies all of it, without starting the engine. */
  static SentimentModel read(InputStream in, String name) throws ModelFileException {
    try {
      Archive archive = Archive.read(in);
      Manifest manifest = Json.MAPPER.treeToValue(archive.manifest(), Manifest.class);
      NetworkState state =
          new NetworkState(
              manifest.recipe(),
              List.of(new String(archive.entry(VOCABULARY), UTF_8).split("\n", -1)),
              Safetensors.read(ByteBuffer.wrap(archive.entry(WEIGHTS))));
      state.verify(manifest.scales());
      state.encoder(); // refuses a vocabulary without the reserved entries
      return new SentimentModel(state, manifest.calibrations(), manifest.provenance());
    } catch (Archive.NewerFormatException e) {
      throw new ModelFileException(name, cause(e), UPGRADE, e);
    } catch (UnrecognizedPropertyException | InvalidTypeIdException e) {
      throw new ModelFileException(
          name, "it has a setting or a network that this release does not know", UPGRADE, e);
    } catch (IOException | IllegalArgumentException e) {
      throw new ModelFileException(
          name, cause(e), "It is damaged or not a model; copy or train it again.", e);
    }
  }

  /** Returns one short, printable clause, though it may quote what the file holds. */
  private static String cause(Exception e) {
    String cause = String.valueOf(e.getMessage());
    if (e instanceof JacksonException) {
      cause =
          e.getCause() instanceof IllegalArgumentException refusal
              ? "its manifest is invalid: " + refusal.getMessage()
              : "the JSON in it is malformed";
    }
    return cause
        .substring(0, Math.min(cause.length(), LONGEST_CAUSE))
        .replaceAll("\\p{C}", "?")
        .replaceAll("\\.$", "");
  }
}
