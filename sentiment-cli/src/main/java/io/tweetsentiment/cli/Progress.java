package io.tweetsentiment.cli;

import java.time.Duration;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar on standard error. It shows only on a terminal, once work has taken a second. */
final class Progress implements AutoCloseable {
  private static final Duration DELAY = Duration.ofSeconds(1);
  private static final int WIDTH = 79;

  private final Terminal terminal;
  private final String task;
  private final boolean visible;
  private final long start = System.nanoTime();
  private @Nullable ProgressBar bar;

  Progress(Terminal terminal, String task) {
    this(terminal, task, true);
  }

  Progress(Terminal terminal, String task, boolean wanted) {
    this.terminal = terminal;
    this.task = task;
    this.visible = wanted && terminal.errIsScreen();
  }

  /**
   * Shows how far the work is, with the time left.
   *
   * @param fraction from 0 to 1, or negative if it is not known
   * @param detail a few words for the end of the line, such as the loss
   */
  synchronized void update(double fraction, String detail) {
    Duration elapsed = Duration.ofNanos(System.nanoTime() - start);
    if (!visible || elapsed.compareTo(DELAY) < 0) {
      return;
    }
    long percent = Math.round(100 * Math.max(0, Math.min(1, fraction)));
    if (bar == null) {
      bar =
          new ProgressBarBuilder()
              .setTaskName(task)
              .setInitialMax(fraction < 0 ? -1 : 100)
              .startsFrom(percent, Duration.ZERO)
              .setStyle(ProgressBarStyle.ASCII)
              .setUpdateIntervalMillis(250)
              .continuousUpdate()
              .setConsumer(new ConsoleProgressBarConsumer(terminal.err(), WIDTH))
              .clearDisplayOnFinish()
              .build();
    }
    bar.stepTo(percent).setExtraMessage(detail);
  }

  @Override
  public synchronized void close() {
    if (bar != null) {
      bar.close();
      bar = null;
    }
  }
}
