package io.tweetsentiment.cli;

import io.tweetsentiment.djl.TrainingListener;
import java.util.Locale;

/** Shows a training on standard error: a bar per epoch with loss and time left, and notes. */
final class TrainingDisplay implements TrainingListener, AutoCloseable {
  private final Terminal terminal;
  private final Progress bar;

  TrainingDisplay(Terminal terminal) {
    this.terminal = terminal;
    bar = new Progress(terminal, "Training");
  }

  @Override
  public void progress(Status status) {
    bar.update(
        (double) status.done() / status.total(),
        String.format(
            Locale.ROOT, "epoch %d/%d, loss %.3f", status.epoch(), status.epochs(), status.loss()));
    if (status.done() == status.total()) {
      bar.close();
    }
  }

  @Override
  public void note(String message) {
    bar.close(); // it comes back with the next update
    terminal.note(message);
  }

  @Override
  public void close() {
    bar.close();
  }
}
