package io.tweetsentiment.djl.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DispatcherLimitTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void aCallUsesNoMoreWorkersThanItIsAllowed(int allowed) {
    AtomicInteger busy = new AtomicInteger();
    AtomicInteger most = new AtomicInteger();
    List<Integer> inputs = IntStream.range(0, 30_000).boxed().toList();
    try (Dispatcher<Integer, Integer> dispatcher =
        new Dispatcher<>(
            8,
            slice -> {
              most.accumulateAndGet(busy.incrementAndGet(), Math::max);
              LockSupport.parkNanos(10_000_000); // so that slices overlap if they may
              busy.decrementAndGet();
              return slice;
            })) {
      assertThat(dispatcher.apply(inputs, allowed)).isEqualTo(inputs);
    }
    assertThat(most).hasValueBetween(1, allowed);
  }
}
