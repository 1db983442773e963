package io.tweetsentiment.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Items that a thread of its own reads one batch ahead. From files, batches are full, so that every
 * run cuts them alike. From a pipe a batch is what has arrived, so that no answer waits.
 */
final class Batches<T> implements AutoCloseable {
  private static final int MOST_ITEMS = 8192;
  private static final int MOST_CHARACTERS = 4 << 20;

  private final boolean live;
  private final ToIntFunction<T> size;
  private List<T> batch = new ArrayList<>();
  private long characters;
  private boolean ended;
  private @Nullable Throwable failure;

  Batches(boolean live, ToIntFunction<T> size) {
    this.live = live;
    this.size = size;
  }

  /** Starts a reader, which hands each item to the consumer that it is given. */
  void fill(Consumer<Consumer<T>> reader) {
    Thread thread =
        new Thread(
            () -> {
              reader.accept(this::add);
              end(null);
            },
            "reader");
    thread.setUncaughtExceptionHandler((failed, e) -> end(e));
    thread.setDaemon(true);
    thread.start();
  }

  /** Returns the next batch, or none at the end. A reader's failure follows its last items. */
  synchronized List<T> take() throws IOException {
    while (!ended && !isFull() && (batch.isEmpty() || !live)) {
      await();
    }
    if (batch.isEmpty() && failure != null) {
      throw Background.rethrown(failure);
    }
    List<T> taken = batch;
    batch = new ArrayList<>();
    characters = 0;
    notifyAll();
    return taken;
  }

  @Override
  public void close() {
    end(null);
  }

  private synchronized void add(T item) {
    while (isFull() && !ended) {
      await();
    }
    if (ended) {
      throw new CancellationException();
    }
    batch.add(item);
    characters += size.applyAsInt(item);
    if (isFull() || (live && batch.size() == 1)) {
      notifyAll();
    }
  }

  private synchronized void end(@Nullable Throwable cause) {
    ended = true;
    failure = cause;
    notifyAll();
  }

  private boolean isFull() {
    return batch.size() >= MOST_ITEMS || characters >= MOST_CHARACTERS;
  }

  @SuppressWarnings("WaitNotInLoop") // the callers loop
  private synchronized void await() {
    try {
      wait();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("Interrupted.");
    }
  }
}
