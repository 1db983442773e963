package io.tweetsentiment.stats;

/** The arithmetic of one {@link QuantificationMethod}, given at least one tweet. */
sealed interface Estimator {
  /** Estimates from running sums. */
  @FunctionalInterface
  non-sealed interface FromSums extends Estimator {
    double[] shares(Tally tally);
  }

  /** Finds the likeliest mixture, from each tweet's likelihood under each class. */
  @FunctionalInterface
  non-sealed interface FromLikelihoods extends Estimator {
    /** Returns a value per class, in proportion to the chance of such a prediction in it. */
    double[] likelihoods(double[] probabilities);
  }
}
