package io.tweetsentiment.djl.internal.train;

import io.tweetsentiment.djl.internal.engine.Workers;
import io.tweetsentiment.djl.internal.text.TextEncoder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** A corpus as shuffled batches of nearly equal length. The seed decides every one of them. */
final class Batches {
  /** Batches whose examples are sorted together: more would pad less, but vary less. */
  private static final int POOL = 50;

  private final Corpus corpus;
  private final TextEncoder encoder;
  private final int batchSize;
  private final long seed;
  private final Map<Leanings.Source, Integer> sourceSizes = new HashMap<>();
  private long size;
  private long contentHash;

  Batches(Corpus corpus, TextEncoder encoder, int batchSize, long seed) {
    this.corpus = corpus;
    this.encoder = encoder;
    this.batchSize = batchSize;
    this.seed = seed;
    for (int block = 0; block < corpus.blocks(); block++) {
      Workers.checkInterrupt();
      for (Example example : Example.of(corpus.block(block), encoder)) {
        Target target = example.target();
        size++;
        contentHash = 31 * contentHash + Arrays.hashCode(example.ids());
        contentHash =
            31 * contentHash + Objects.hash(target.shares(), target.head(), example.source());
        if (example.source() != Lesson.NO_SOURCE) {
          sourceSizes.merge(Leanings.Source.of(example), 1, Integer::sum);
        }
      }
    }
  }

  /** Returns the number of examples in an epoch. */
  long size() {
    return size;
  }

  /** Returns the number of examples from each source. */
  Map<Leanings.Source, Integer> sourceSizes() {
    return sourceSizes;
  }

  long contentHash() {
    return contentHash;
  }

  /** Returns an epoch's batches, reading one block of the corpus at a time. */
  Iterable<List<Example>> epoch(int epoch) {
    Random random = new Random(new SplittableRandom(seed).nextLong() + epoch);
    List<Integer> order = new ArrayList<>(IntStream.range(0, corpus.blocks()).boxed().toList());
    Collections.shuffle(order, random);
    return () -> order.stream().flatMap(block -> cut(block, random).stream()).iterator();
  }

  private List<List<Example>> cut(int block, Random random) {
    List<Example> examples = Example.of(corpus.block(block), encoder);
    Collections.shuffle(examples, random);
    List<List<Example>> batches = new ArrayList<>();
    for (List<Example> pool : evenParts(examples, POOL * batchSize)) {
      pool.sort(Comparator.comparingInt(example -> example.ids().length));
      batches.addAll(evenParts(pool, batchSize));
    }
    Collections.shuffle(batches, random);
    return batches;
  }

  /** Parts of equal size, as a last batch of one or two examples would be a noisy step. */
  private static List<List<Example>> evenParts(List<Example> examples, int most) {
    long count = examples.size();
    long parts = (count + most - 1) / most;
    return LongStream.range(0, parts)
        .mapToObj(i -> examples.subList((int) (count * i / parts), (int) (count * (i + 1) / parts)))
        .<List<Example>>map(ArrayList::new)
        .toList();
  }
}
