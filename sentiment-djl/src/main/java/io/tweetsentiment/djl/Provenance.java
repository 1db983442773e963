package io.tweetsentiment.djl;

import io.tweetsentiment.api.Scale;
import java.util.List;

/**
 * How a model was made.
 *
 * @param phases in order, with those of any model that it started from
 * @param validation per scale, scores on the held-out tweets. These also chose the epoch and fitted
 *     the calibration, so they are a little optimistic.
 */
public record Provenance(List<Phase> phases, List<Score> validation) {
  /**
   * One phase of training.
   *
   * @param name {@code distant}, {@code supervised} or {@code fine-tuning}
   * @param data each input, with its size
   * @param epochKept from 1; 0 if no epoch improved on the starting point
   */
  public record Phase(String name, List<String> data, Schedule schedule, long seed, int epochKept) {
    /** Creates the record of a phase. */
    public Phase {
      data = List.copyOf(data);
    }
  }

  /** Scores on one scale, by the balanced decision. */
  public record Score(Scale scale, int tweets, double macroRecall, double macroAbsoluteError) {}

  /** Creates a provenance. */
  public Provenance {
    phases = List.copyOf(phases);
    validation = List.copyOf(validation);
  }
}
