package io.tweetsentiment.djl.internal.engine;

import io.tweetsentiment.djl.internal.Require;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.Function;

/**
 * Applies a function to lists on a bounded number of workers. Long lists are cut into slices, and
 * short ones that wait at the same time are joined, so both use every core and fill their batches.
 */
public final class Dispatcher<I, O> implements AutoCloseable {
  /** Enough tweets to fill batches of nearly equal length, few enough to interrupt promptly. */
  private static final int LONGEST_SLICE = 4096;

  private static final int SHORTEST_SLICE = 16;

  private record Job<I, O>(List<I> inputs, CompletableFuture<List<O>> outputs) {}

  private final Function<List<I>, List<O>> function;
  private final int threads;
  private final Deque<Job<I, O>> waiting = new ArrayDeque<>();
  private int running;
  private int callers;
  private boolean closed;

  /** Creates a dispatcher for a thread-safe function that gives one output per input. */
  public Dispatcher(int threads, Function<List<I>, List<O>> function) {
    this.threads = threads;
    this.function = function;
  }

  /**
   * Returns the outputs in the order of the inputs.
   *
   * @throws IllegalStateException after {@link #close()}
   * @throws CancellationException if the calling thread is interrupted
   */
  public List<O> apply(List<I> inputs) {
    return apply(inputs, threads);
  }

  /** Applies the function as {@link #apply(List)} does, on at most this many workers at a time. */
  public List<O> apply(List<I> inputs, int workers) {
    Require.between("number of cores", workers, 1, Integer.MAX_VALUE);
    int width = Math.min(workers, threads);
    int ahead = width < threads ? width : threads + 1; // a spare slice would find an idle worker
    List<I> all = List.copyOf(inputs);
    int rounds = ceilDiv(all.size(), LONGEST_SLICE * width);
    int slice = Math.max(SHORTEST_SLICE, ceilDiv(all.size(), Math.max(1, rounds) * width));
    List<O> outputs = new ArrayList<>(all.size());
    Deque<Future<List<O>>> pending = new ArrayDeque<>();
    enter();
    try {
      for (int from = 0; from < all.size(); from += slice) {
        if (pending.size() >= ahead) { // so that other callers get their turn
          outputs.addAll(Workers.await(pending.remove()));
        }
        Workers.checkInterrupt();
        pending.add(submit(all.subList(from, Math.min(all.size(), from + slice))));
      }
      while (!pending.isEmpty()) {
        outputs.addAll(Workers.await(pending.remove()));
      }
      return Collections.unmodifiableList(outputs);
    } finally {
      pending.forEach(abandoned -> abandoned.cancel(false));
      leave();
    }
  }

  /** Refuses new calls, and waits for those under way. */
  @Override
  public synchronized void close() {
    closed = true;
    boolean interrupted = false;
    while (callers > 0 || running > 0) {
      try {
        wait();
      } catch (InterruptedException e) {
        interrupted = true; // returning early would free memory that a worker is reading
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private synchronized void enter() {
    if (closed) {
      throw new IllegalStateException("The classifier is closed. Load another.");
    }
    callers++;
  }

  private synchronized void leave() {
    callers--;
    notifyAll();
  }

  private synchronized Future<List<O>> submit(List<I> inputs) {
    Job<I, O> job = new Job<>(inputs, new CompletableFuture<>());
    if (running < threads) {
      Workers.start(this::drain, this::abandon);
      running++;
    }
    waiting.add(job);
    return job.outputs();
  }

  private void drain(Worker worker) {
    for (List<Job<I, O>> jobs = take(worker); !jobs.isEmpty(); jobs = take(worker)) {
      run(jobs);
    }
  }

  /** Takes the next job and any short ones behind it; with none, retires the worker. */
  private synchronized List<Job<I, O>> take(Worker worker) {
    List<Job<I, O>> jobs = new ArrayList<>();
    int size = 0;
    while (!waiting.isEmpty() && size < LONGEST_SLICE) {
      Job<I, O> next = waiting.element();
      if (size > 0 && next.inputs().size() >= SHORTEST_SLICE) {
        break;
      }
      waiting.remove();
      if (!next.outputs().isCancelled()) {
        jobs.add(next);
        size += next.inputs().size() < SHORTEST_SLICE ? next.inputs().size() : LONGEST_SLICE;
      }
    }
    if (jobs.isEmpty()) {
      worker.close(); // before another can be asked for
      running--;
      notifyAll();
    }
    return jobs;
  }

  private synchronized void abandon(Throwable cause) {
    waiting.forEach(job -> job.outputs().completeExceptionally(cause));
    waiting.clear();
    running--;
    notifyAll();
  }

  private void run(List<Job<I, O>> jobs) {
    try {
      List<I> inputs = new ArrayList<>();
      jobs.forEach(job -> inputs.addAll(job.inputs()));
      List<O> outputs = function.apply(inputs);
      int from = 0;
      for (Job<I, O> job : jobs) {
        job.outputs().complete(outputs.subList(from, from + job.inputs().size()));
        from += job.inputs().size();
      }
    } catch (RuntimeException | Error e) {
      if (jobs.size() == 1) {
        jobs.get(0).outputs().completeExceptionally(e);
      } else { // one caller's input must not fail the others' calls
        jobs.forEach(job -> run(List.of(job)));
      }
    }
  }

  private static int ceilDiv(int dividend, int divisor) {
    return -Math.floorDiv(-dividend, divisor);
  }
}
