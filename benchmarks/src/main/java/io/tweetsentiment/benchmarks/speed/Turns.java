package io.tweetsentiment.benchmarks.speed;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** Hands out the items of a list in turn, round and round, to any number of threads. */
final class Turns<T> {
  private final List<T> items;
  private final AtomicInteger turn = new AtomicInteger();

  Turns(List<T> items) {
    this.items = items;
  }

  T next() {
    return items.get(Math.floorMod(turn.getAndIncrement(), items.size()));
  }
}
