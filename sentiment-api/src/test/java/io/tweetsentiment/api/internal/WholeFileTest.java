package io.tweetsentiment.api.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class WholeFileTest {
  @TempDir Path folder;

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLinkStaysALinkAndAPrivateFileStaysPrivate() throws IOException {
    Path file = Files.writeString(folder.resolve("x".repeat(250)), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
    Path link = Files.createSymbolicLink(folder.resolve("current"), file);
    WholeFile.write(link, out -> out.write('n'));
    assertThat(link).isSymbolicLink();
    assertThat(file).hasContent("n");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
  }

  @Test
  void aPathThatCannotBeAFileIsNamedWithTheCause() {
    assertThatIOException()
        .isThrownBy(() -> WholeFile.write(folder, out -> {}))
        .withMessageContainingAll(folder.toString(), "is a folder");
    assertThatIOException()
        .isThrownBy(() -> WholeFile.write(folder.resolve("none/mine.model"), out -> {}))
        .withMessageContainingAll("mine.model", "folder does not exist");
    assertThat(folder).isEmptyDirectory();
  }
}
