package io.tweetsentiment.djl.internal.engine;

import ai.djl.pytorch.jni.JniUtils;
import java.lang.ref.Cleaner;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * The daemon threads on which all native work runs. PyTorch keeps its gradient mode, thread team
 * and scratch memory per thread, so the host's threads are left alone, however short-lived.
 */
public final class Workers {
  private static final Cleaner CLEANER = Cleaner.create(Threads::daemon);
  private static final ThreadLocal<Integer> TEAM = ThreadLocal.withInitial(() -> 0);

  private Workers() {}

  /** Starts the engine in the background. A failure is reported when it is next needed. */
  public static void warmUp() {
    start(Worker::close, failure -> {});
  }

  /**
   * Starts a task on a worker, with gradients off and one thread inside each operation. The task
   * closes the worker when it has no more to do, unless it fails.
   */
  @SuppressWarnings("FutureReturnValueIgnored") // a failure goes to onFailure
  static void start(Consumer<Worker> task, Consumer<Throwable> onFailure) {
    Worker worker = Worker.take();
    worker.submit(
        () -> {
          try {
            prepare(1);
            task.accept(worker);
          } catch (RuntimeException | Error e) {
            worker.close();
            onFailure.accept(e);
          }
        });
  }

  /**
   * Runs a task on a worker and waits for it. An interrupt is passed on, and the task is still
   * waited for, so that nothing that it uses is freed under it.
   *
   * @param team how many threads each operation may use
   */
  public static <T> T call(int team, Supplier<T> task) {
    try (Worker worker = Worker.take()) {
      return call(worker, team, task);
    }
  }

  private static <T> T call(Worker worker, int team, Supplier<T> task) {
    CompletableFuture<T> result = new CompletableFuture<>();
    AtomicBoolean claimed = new AtomicBoolean();
    Future<?> running =
        worker.submit(
            () -> {
              if (claimed.compareAndSet(false, true)) {
                complete(result, team, task);
              }
            });
    try {
      return await(result);
    } catch (CancellationException e) {
      running.cancel(true);
      if (claimed.getAndSet(true) && result.handle((value, error) -> error == null).join()) {
        return result.join(); // it finished anyway, and what it made must reach its owner
      }
      throw e;
    }
  }

  /**
   * Waits for a result, throwing what the task threw.
   *
   * @throws CancellationException if this thread is interrupted, whose flag stays set
   */
  public static <T> T await(Future<T> result) {
    try {
      return result.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("Interrupted.");
    } catch (ExecutionException e) {
      throw Threads.unwrapped(e);
    }
  }

  /** Runs an action once its owner is unreachable, unless it has been run by then. */
  public static Cleaner.Cleanable whenUnreachable(Object owner, Runnable action) {
    return CLEANER.register(owner, action);
  }

  /** Throws {@link CancellationException} if this thread has been interrupted. */
  public static void checkInterrupt() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("Interrupted.");
    }
  }

  private static <T> void complete(CompletableFuture<T> result, int team, Supplier<T> task) {
    try {
      prepare(team);
      result.complete(task.get());
    } catch (Throwable e) { // a listener in Kotlin or Scala can throw a checked exception
      result.completeExceptionally(e);
    }
  }

  private static void prepare(int team) {
    if (TEAM.get() != team) {
      Bootstrap.engine();
      JniUtils.setGradMode(false);
      resizeTeam(team);
      TEAM.set(team);
    }
  }

  /**
   * PyTorch's setter changes the calling thread and the default for threads yet to come. Two
   * throwaway threads read that default and put it back, so that a host's own models keep it.
   */
  private static synchronized void resizeTeam(int team) {
    int hostDefault = Threads.onNew(JniUtils::getNumThreads);
    JniUtils.getNumThreads(); // applies the default now; later it would overwrite our setting
    JniUtils.setNumThreads(team);
    Threads.onNew(
        () -> {
          JniUtils.setNumThreads(hostDefault);
          return hostDefault;
        });
  }
}
