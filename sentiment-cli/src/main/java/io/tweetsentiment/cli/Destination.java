package io.tweetsentiment.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** The file that a command will write. */
final class Destination {
  private static final List<String> WRITTEN = List.of("--output", "--report");

  /** What the help calls an argument that names a file. */
  private static final List<String> READ = List.of("FILE", "MODEL");

  private Destination() {}

  /** Refuses now, not after an hour's work, a file that cannot be written. */
  static void check(Path output) throws IOException {
    Path folder = output.toAbsolutePath().getParent();
    if (folder == null || Files.isDirectory(output)) {
      throw new IOException(output + " is a folder. Give --output a file's name.");
    }
    if (!Files.isDirectory(folder) || !Files.isWritable(folder)) {
      throw new IOException("Cannot write " + output + ": " + folder + " is missing or read-only.");
    }
  }

  /** Refuses a call that would write over a file or a model that it reads, under any name. */
  static void protectInputs(ParseResult call) throws IOException {
    for (String option : WRITTEN) {
      Path output = call.matchedOptionValue(option, null);
      if (output == null || !Files.isRegularFile(output)) {
        continue;
      }
      for (File input : inputs(call)) {
        if (input.isFile() && Files.isSameFile(input.toPath(), output)) {
          throw new IOException(
              "%s is also an input, and would be lost. Choose another %s."
                  .formatted(output, option));
        }
      }
    }
  }

  private static List<File> inputs(ParseResult call) {
    return call.matchedArgs().stream()
        .distinct()
        .filter(arg -> READ.contains(arg.paramLabel()))
        .filter(arg -> !(arg instanceof OptionSpec o && WRITTEN.contains(o.longestName())))
        .flatMap(arg -> arg.stringValues().stream().map(File::new))
        .toList();
  }

  /** Returns the folder beside the file in which a run keeps its checkpoints. */
  static Path checkpoints(Path output) {
    return output.resolveSibling(output.getFileName() + ".checkpoints");
  }
}
