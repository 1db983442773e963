package io.tweetsentiment.djl.internal.train;

import io.tweetsentiment.api.Scale;
import io.tweetsentiment.djl.Schedule;
import java.util.List;

/**
 * What one run of the training loop does.
 *
 * @param heads the scale of each head: the validation's scales, then any auxiliary ones
 * @param startCompetes whether the starting weights are kept if no epoch beats them
 */
public record Phase(
    String name,
    Schedule schedule,
    Corpus corpus,
    List<Scale> heads,
    Validation validation,
    boolean startCompetes) {}
