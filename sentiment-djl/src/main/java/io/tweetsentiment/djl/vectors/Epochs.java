package io.tweetsentiment.djl.vectors;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Spreads an epoch's shuffled blocks over threads. The rate and the random numbers of a block
 * depend only on its place in the run, so a resumed run goes on as if it had never stopped.
 */
final class Epochs implements AutoCloseable {
  private static final long REPORT_MILLIS = 200;

  private final SkipGram settings;
  private final Corpus corpus;
  private final Weights weights;
  private final Sampling sampling;
  private final ExecutorService threads;

  Epochs(SkipGram settings, Corpus corpus, Weights weights) {
    this.settings = settings;
    this.corpus = corpus;
    this.weights = weights;
    sampling = new Sampling(corpus.counts(), settings.subsampling());
    threads =
        Executors.newFixedThreadPool(settings.threads(), task -> new Thread(task, "skip-gram"));
  }

  /** Runs one epoch, counted from 0, and reports on the calling thread. */
  @SuppressWarnings("FutureReturnValueIgnored") // Each future comes back from poll.
  void run(int epoch, DoubleConsumer fractionDone) throws IOException, InterruptedException {
    Random random = new Random(new SplittableRandom(settings.seed() + epoch).nextLong());
    List<Integer> order = new ArrayList<>(IntStream.range(0, corpus.blocks()).boxed().toList());
    Collections.shuffle(order, random);
    long seed = random.nextLong();
    fractionDone.accept(fraction(epoch, 0));
    AtomicInteger next = new AtomicInteger();
    CompletionService<@Nullable Void> workers = new ExecutorCompletionService<>(threads);
    for (int i = 0; i < settings.threads(); i++) {
      workers.submit(() -> work(epoch, order, next, seed));
    }
    for (int running = settings.threads(); running > 0; ) {
      Future<?> ended = workers.poll(REPORT_MILLIS, TimeUnit.MILLISECONDS);
      if (ended == null) {
        fractionDone.accept(fraction(epoch, Math.min(next.get(), order.size())));
      } else {
        rethrow(ended);
        running--;
      }
    }
  }

  @Override
  public void close() {
    threads.shutdownNow(); // An interrupted worker stops at its next read of the corpus.
  }

  private @Nullable Void work(int epoch, List<Integer> order, AtomicInteger next, long seed)
      throws IOException {
    Learner learner = new Learner(weights, sampling, settings.window(), settings.negatives());
    for (int i = next.getAndIncrement(); i < order.size(); i = next.getAndIncrement()) {
      float rate = (float) (settings.rate() * (1 - fraction(epoch, i)));
      learner.learn(corpus.read(order.get(i)), rate, new SplittableRandom(seed + i));
    }
    return null;
  }

  private double fraction(int epoch, int blocksDone) {
    return (epoch + (double) blocksDone / corpus.blocks()) / settings.epochs();
  }

  private static void rethrow(Future<?> ended) throws IOException, InterruptedException {
    try {
      ended.get();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof IOException cause) {
        throw cause;
      }
      throw new IllegalStateException("Skip-gram training failed: " + e.getCause(), e);
    }
  }
}
