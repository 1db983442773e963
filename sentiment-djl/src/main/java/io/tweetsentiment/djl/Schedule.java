package io.tweetsentiment.djl;

import io.tweetsentiment.djl.internal.Require;
import java.util.Objects;

/**
 * How one phase of training updates the weights.
 *
 * @param rate the learning rate, at its highest
 * @param embeddingRate the embeddings' rate as a multiple of that; 0 freezes them. They are updated
 *     row by row, always by RMSprop.
 * @param epochs passes over the data; of these the best on the validation set is kept
 * @param leastSteps small sets get further epochs, up to 40, until they have this many updates
 */
public record Schedule(
    Optimizer optimizer,
    double rate,
    double embeddingRate,
    int batchSize,
    int epochs,
    int leastSteps) {
  private static final int MOST_EPOCHS_FOR_SMALL_SETS = 40;

  /** The rule that turns gradients into updates. */
  public enum Optimizer {
    /** RMSprop with decay 0.9, at a constant rate. */
    RMSPROP,
    /** Adam, at a rate that rises over the first 5% of the phase and then falls to zero. */
    ADAM
  }

  /** Creates a schedule, refusing a value out of range. */
  public Schedule {
    Objects.requireNonNull(optimizer, "optimizer");
    Require.between("learning rate", rate, 1e-9, 1e30);
    Require.between("embedding rate", embeddingRate, 0, 100);
    Require.between("batch size", batchSize, 1, 65_536);
    Require.between("number of epochs", epochs, 1, 10_000);
    Require.between("least number of steps", leastSteps, 0, 1_000_000);
  }

  /** Returns this schedule with exactly that many epochs. */
  public Schedule withEpochs(int count) {
    return new Schedule(optimizer, rate, embeddingRate, batchSize, count, 0);
  }

  /** Returns this schedule with another learning rate. */
  public Schedule withRate(double highest) {
    return new Schedule(optimizer, highest, embeddingRate, batchSize, epochs, leastSteps);
  }

  /** Returns this schedule with another multiple of the rate for the embeddings. */
  public Schedule withEmbeddingRate(double multiple) {
    return new Schedule(optimizer, rate, multiple, batchSize, epochs, leastSteps);
  }

  /** Returns this schedule with another batch size. */
  public Schedule withBatchSize(int size) {
    return new Schedule(optimizer, rate, embeddingRate, size, epochs, leastSteps);
  }

  /** Returns the number of epochs for that many examples. */
  public int epochsFor(long examples) {
    double needed = Math.ceil(leastSteps / Math.ceil((double) examples / batchSize));
    return Math.max(epochs, (int) Math.min(MOST_EPOCHS_FOR_SMALL_SETS, needed));
  }
}
