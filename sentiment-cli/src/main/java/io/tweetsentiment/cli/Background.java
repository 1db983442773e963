package io.tweetsentiment.cli;

import java.io.Closeable;
import java.io.IOException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** Runs one task at a time behind the caller's back. Its failure comes out of the next call. */
final class Background implements Closeable {
  interface Task {
    void run() throws IOException;
  }

  private final ExecutorService thread = Executors.newSingleThreadExecutor();
  private @Nullable Future<?> running;

  /** Waits for the last task, and starts this one. */
  void run(Task task) throws IOException {
    finish();
    running =
        thread.submit(
            () -> {
              task.run();
              return task;
            });
  }

  @Override
  public void close() throws IOException {
    thread.shutdown();
    finish();
  }

  /** Throws another thread's failure as it is, or returns it to be thrown if it is checked. */
  static IOException rethrown(@Nullable Throwable failure) {
    if (failure instanceof RuntimeException unchecked) {
      throw unchecked;
    }
    if (failure instanceof Error error) {
      throw error;
    }
    return failure instanceof IOException checked ? checked : new IOException(failure);
  }

  private void finish() throws IOException {
    Future<?> last = running;
    running = null;
    try {
      if (last != null) {
        last.get();
      }
    } catch (ExecutionException e) {
      throw rethrown(e.getCause());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("Interrupted.");
    }
  }
}
