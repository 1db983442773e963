package io.tweetsentiment.djl.internal.engine;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/** Threads that take nothing over from the host's, and never keep its JVM alive. */
final class Threads {
  private Threads() {}

  static Thread daemon(Runnable task) {
    Thread thread = new Thread(topGroup(), task, "tweet-sentiment", 0, false);
    thread.setDaemon(true);
    thread.setContextClassLoader(Threads.class.getClassLoader()); // DJL finds the natives by it
    return thread;
  }

  /** A host such as {@code mvn exec:java} waits for every thread in its own group to end. */
  private static ThreadGroup topGroup() {
    ThreadGroup group = Thread.currentThread().getThreadGroup();
    while (group.getParent() != null) {
      group = group.getParent();
    }
    return group;
  }

  /** Runs a task on a thread that ends with it, and waits whatever interrupts may come. */
  static <T> T onNew(Supplier<T> task) {
    try {
      return CompletableFuture.supplyAsync(task, runnable -> daemon(runnable).start()).join();
    } catch (CompletionException e) {
      throw unwrapped(e);
    }
  }

  /** Returns what a task threw, given the wrapper that its future added. An error is thrown. */
  static RuntimeException unwrapped(Exception wrapper) {
    if (wrapper.getCause() instanceof Error error) {
      throw error;
    }
    return wrapper.getCause() instanceof RuntimeException cause
        ? cause
        : new IllegalStateException(wrapper.getCause());
  }
}
