package io.tweetsentiment.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The file that a long command will write. */
final class Destination {
  private Destination() {}

  /** Refuses now, not after an hour's work, a file that cannot be written or is also an input. */
  static void check(Path output, Stream<String> inputs) throws IOException {
    Path folder = output.toAbsolutePath().getParent();
    if (folder == null || Files.isDirectory(output)) {
      throw new IOException(output + " is a folder. Give --output a file's name.");
    }
    if (!Files.isDirectory(folder) || !Files.isWritable(folder)) {
      throw new IOException("Cannot write " + output + ": " + folder + " is missing or read-only.");
    }
    for (Path input : inputs.map(Path::of).filter(Files::exists).toList()) {
      if (Files.exists(output) && Files.isSameFile(input, output)) {
        throw new IOException(
            output + " is also an input, and would be lost. Choose another --output.");
      }
    }
  }

  /** Returns the folder beside the file in which a run keeps its checkpoints. */
  static Path checkpoints(Path output) {
    return output.resolveSibling(output.getFileName() + ".checkpoints");
  }
}
