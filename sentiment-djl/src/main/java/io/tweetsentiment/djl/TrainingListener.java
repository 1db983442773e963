package io.tweetsentiment.djl;

/** Hears how training goes. Calls come from one thread, not the one that started the training. */
public interface TrainingListener {
  /**
   * How far a phase has come.
   *
   * @param epoch from 1
   * @param done examples so far, over all epochs
   * @param total examples in all epochs
   * @param loss the mean over the latest batches
   */
  record Status(String phase, int epoch, int epochs, long done, long total, double loss) {}

  /** Called every few batches, and at the end of each epoch. */
  default void progress(Status status) {}

  /** Called with a sentence for the user: a skipped phase, a validation score, a resumed run. */
  default void note(String message) {}
}
