package io.tweetsentiment.djl.internal.engine;

import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/**
 * A thread that is one user's until it is closed, and is then kept for the next.
 *
 * <p>The allocator holds on to tens of megabytes for each thread that has run a batch, even once
 * that thread has ended. So workers never end, a new one is made only while all are taken, and the
 * oldest are used first. A cached thread pool does none of this, and its memory creeps up.
 */
final class Worker implements AutoCloseable {
  private static final Queue<Worker> FREE =
      new PriorityQueue<>(Comparator.comparingInt(worker -> worker.number));
  private static int made;

  private final int number;
  private final ExecutorService thread = Executors.newFixedThreadPool(1, Threads::daemon);

  private Worker(int number) {
    this.number = number;
  }

  static Worker take() {
    synchronized (FREE) {
      return FREE.isEmpty() ? new Worker(made++) : FREE.remove();
    }
  }

  Future<?> submit(Runnable task) {
    return thread.submit(task);
  }

  /** Gives the worker back. A task may do so as its last step: the next user's waits behind it. */
  @Override
  public void close() {
    synchronized (FREE) {
      FREE.add(this);
    }
  }
}
