package io.tweetsentiment.api;

import java.util.List;

/**
 * What is known of a classifier's errors on one scale.
 *
 * @param prior the share of each class in the training data
 */
public record Calibration(Scale scale, List<Double> prior) {}
