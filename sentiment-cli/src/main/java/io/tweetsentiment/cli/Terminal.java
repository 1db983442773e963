package io.tweetsentiment.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tweetsentiment.io.Cells;
import io.tweetsentiment.io.LeftOut;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The standard streams, and which of them a person is looking at. */
record Terminal(
    InputStream in,
    OutputStream out,
    PrintStream err,
    boolean inIsKeyboard,
    boolean outIsScreen,
    boolean errIsScreen) {

  /** The reader of the results has gone, as {@code head} does. That is no failure. */
  static final class ClosedPipeException extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  /** Java cannot tell the streams apart, so the launcher lists those that are terminals. */
  @SuppressWarnings("SystemConsoleNull")
  static Terminal system() {
    String terminals =
        System.getProperty("sentiment.terminals", System.console() == null ? "" : "01");
    return new Terminal(
        new FileInputStream(FileDescriptor.in),
        standardOutput(),
        new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8),
        terminals.contains("0"),
        terminals.contains("1"),
        terminals.contains("2"));
  }

  /** Tells the user something on standard error. It may quote their files. */
  void note(String message) {
    message.lines().map(Cells::printable).forEach(err::println);
  }

  void note(LeftOut leftOut) {
    if (leftOut.total() > 0) {
      note(leftOut.toString());
    }
  }

  /** Unlike {@code System.out}, this does not swallow a full disk or a closed pipe. */
  private static OutputStream standardOutput() {
    OutputStream file = new FileOutputStream(FileDescriptor.out);
    return new OutputStream() {
      @Override
      public void write(int one) throws IOException {
        write(new byte[] {(byte) one}, 0, 1);
      }

      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
          file.write(bytes, offset, length);
        } catch (IOException e) {
          if (Objects.equals(e.getMessage(), brokenPipeMessage())) {
            throw new ClosedPipeException();
          }
          throw e;
        }
      }
    };
  }

  /** The system's message is in the user's language, so break a pipe to learn it. */
  private static @Nullable String brokenPipeMessage() throws IOException {
    Pipe pipe = Pipe.open();
    pipe.source().close();
    try (Pipe.SinkChannel sink = pipe.sink()) {
      sink.write(ByteBuffer.allocate(1));
      return "The pipe is being closed";
    } catch (IOException e) {
      return e.getMessage();
    }
  }
}
