package io.tweetsentiment.djl.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class DispatcherTest {
  private final CompletableFuture<Void> entered = new CompletableFuture<>();
  private final CompletableFuture<Void> released = new CompletableFuture<>();
  private final List<List<Integer>> batches = new CopyOnWriteArrayList<>();
  private final Dispatcher<Integer, Integer> held =
      new Dispatcher<>(
          1,
          inputs -> {
            entered.complete(null);
            released.join();
            batches.add(inputs);
            return inputs.stream().map(n -> 12 / n).toList();
          });

  @Property(seed = "7", tries = 40)
  void outputsComeInTheOrderOfTheInputs(
      @ForAll @IntRange(max = 20_000) int size, @ForAll @IntRange(min = 1, max = 5) int threads) {
    List<Integer> inputs = IntStream.range(0, size).boxed().toList();
    try (Dispatcher<Integer, Integer> dispatcher = new Dispatcher<>(threads, slice -> slice)) {
      assertThat(dispatcher.apply(inputs)).isEqualTo(inputs);
    }
  }

  @Test
  @Timeout(120)
  void waitingCallsAreJoinedAndOneThatFailsDoesNotFailTheOthers() throws Exception {
    FutureTask<List<Integer>> first = call(1);
    waiting(first);
    entered.join();
    FutureTask<List<Integer>> bad = call(0);
    FutureTask<List<Integer>> good = call(4);
    waiting(bad);
    waiting(good);
    released.complete(null);
    assertThat(good.get()).containsExactly(3);
    assertThatThrownBy(bad::get).hasCauseInstanceOf(ArithmeticException.class);
    assertThat(batches).contains(List.of(0, 4));
  }

  @Test
  @Timeout(120)
  void closingWaitsForWorkWhoseCallerHasLeftEvenIfInterrupted() throws Exception {
    FutureTask<List<Integer>> call = call(1);
    Thread caller = waiting(call);
    entered.join();
    caller.interrupt();
    assertThatThrownBy(call::get).hasCauseInstanceOf(CancellationException.class);
    FutureTask<Boolean> close =
        new FutureTask<>(
            () -> {
              Thread.currentThread().interrupt();
              held.close();
              return Thread.interrupted() && released.isDone();
            });
    waiting(close);
    released.complete(null);
    assertThat(close.get()).isTrue();
  }

  /** Each thread that has run a batch keeps that batch's memory. */
  @Test
  void aStreamOfCallsRunsOnNoMoreThreadsThanItWasGiven() {
    Set<Thread> workers = ConcurrentHashMap.newKeySet();
    UnaryOperator<List<Integer>> noting =
        slice -> {
          workers.add(Thread.currentThread());
          return slice;
        };
    List<Integer> inputs = IntStream.range(0, 64).boxed().toList();
    try (Dispatcher<Integer, Integer> dispatcher = new Dispatcher<>(2, noting)) {
      SplittableRandom pauses = new SplittableRandom(7);
      for (int call = 0; call < 5000; call++) {
        dispatcher.apply(inputs);
        LockSupport.parkNanos(pauses.nextInt(100_000));
      }
    }
    assertThat(workers).hasSizeBetween(1, 2);
  }

  private FutureTask<List<Integer>> call(int input) {
    return new FutureTask<>(() -> held.apply(List.of(input)));
  }

  /** Starts a task, and returns its thread once that waits or has ended. */
  private static Thread waiting(Runnable task) throws InterruptedException {
    Thread thread = Threads.daemon(task);
    thread.start();
    while (thread.isAlive() && thread.getState() != Thread.State.WAITING) {
      Thread.sleep(1);
    }
    return thread;
  }
}
