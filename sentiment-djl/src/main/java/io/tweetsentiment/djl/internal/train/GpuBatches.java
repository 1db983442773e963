package io.tweetsentiment.djl.internal.train;

import io.tweetsentiment.djl.Schedule;

/** A GPU takes hardly longer over a larger batch, but learning needs enough steps. */
public final class GpuBatches {
  private static final int FEWEST_STEPS = 1000;
  private static final int MOST_GROWTH = 4;

  private GpuBatches() {}

  /**
   * Returns a schedule with batches as large as a corpus allows, and the rate raised by the root of
   * their growth. RMSprop's schedules are the papers', and stay as they are.
   */
  public static Schedule enlarge(Schedule schedule, Corpus corpus) {
    long examples = (long) corpus.blocks() * corpus.block(0).size();
    long steps = examples * schedule.epochs() / schedule.batchSize();
    int growth = (int) Math.min(MOST_GROWTH, steps / FEWEST_STEPS);
    return growth < 2 || schedule.optimizer() != Schedule.Optimizer.ADAM
        ? schedule
        : schedule
            .withBatchSize(schedule.batchSize() * growth)
            .withRate(schedule.rate() * Math.sqrt(growth));
  }
}
