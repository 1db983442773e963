package io.tweetsentiment.djl.internal.train;

import io.tweetsentiment.api.Scale;
import io.tweetsentiment.djl.Schedule;
import java.util.List;

/**
 * What one run of the training loop does.
 *
 * @param heads the scale of each head: the validation's scales, then any auxiliary ones
 * @param adversarial whether each batch is learnt again with its embeddings moved for the worse
 */
public record Phase(
    String name,
    Schedule schedule,
    Corpus corpus,
    List<Scale> heads,
    Validation validation,
    Choice choice,
    boolean adversarial) {
  /** How the validation set picks the epoch to keep. */
  public enum Choice {
    /** By the subtask's own measure of the likeliest labels. */
    BY_MEASURE,
    /** By cross-entropy, which can be averaged over several scales. */
    BY_LOSS,
    /** The same, among the starting weights and a {@link FineTuning#blend} for each epoch. */
    CAUTIOUSLY
  }
}
