package io.tweetsentiment.djl.vectors;

import io.tweetsentiment.api.internal.WholeFile;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;

/**
 * The weights after a whole epoch: the number of epochs done, both tables, and a checksum. The file
 * is named after the run's settings and corpus, so no other run picks it up.
 */
final class Checkpoint {
  private final Path file;

  Checkpoint(Path folder, String run) throws IOException {
    UUID name = UUID.nameUUIDFromBytes(run.getBytes(StandardCharsets.UTF_8));
    file = Files.createDirectories(folder).resolve("skip-gram-" + name + ".checkpoint");
  }

  /** Loads the weights if the run was saved, and returns the number of epochs done. */
  int restore(Weights weights) throws IOException {
    if (!Files.exists(file)) {
      return 0;
    }
    CRC32 checksum = new CRC32();
    byte[] bytes = rowBuffer(weights);
    try (DataInputStream in =
        new DataInputStream(
            new CheckedInputStream(
                new BufferedInputStream(Files.newInputStream(file)), checksum))) {
      int epochs = in.readInt();
      for (float[][] table : List.of(weights.input, weights.output)) {
        for (float[] row : table) {
          in.readFully(bytes);
          ByteBuffer.wrap(bytes).asFloatBuffer().get(row);
        }
      }
      if (checksum.getValue() != in.readLong()) {
        throw new IOException(file + " is damaged. Delete it to start again.");
      }
      return epochs;
    } catch (EOFException e) {
      throw new IOException(file + " is incomplete. Delete it to start again.", e);
    }
  }

  void save(Weights weights, int epochs) throws IOException {
    CRC32 checksum = new CRC32();
    byte[] bytes = rowBuffer(weights);
    WholeFile.write(
        file,
        stream -> {
          DataOutputStream out = new DataOutputStream(new CheckedOutputStream(stream, checksum));
          out.writeInt(epochs);
          for (float[][] table : List.of(weights.input, weights.output)) {
            for (float[] row : table) {
              ByteBuffer.wrap(bytes).asFloatBuffer().put(row);
              out.write(bytes);
            }
          }
          out.writeLong(checksum.getValue());
        });
  }

  void delete() throws IOException {
    Files.deleteIfExists(file);
  }

  private static byte[] rowBuffer(Weights weights) {
    return new byte[weights.input[0].length * Float.BYTES];
  }
}
