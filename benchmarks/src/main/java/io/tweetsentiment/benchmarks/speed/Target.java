package io.tweetsentiment.benchmarks.speed;

import static io.tweetsentiment.benchmarks.Markdown.figure;

import io.tweetsentiment.benchmarks.Markdown;

/** A bound on the ratio of two measurements. */
record Target(double bound, boolean upper) {
  static Target atLeast(double bound) {
    return new Target(bound, false);
  }

  static Target below(double bound) {
    return new Target(bound, true);
  }

  /** Prints a row of the table. */
  void print(String what, double measured, String other, double reference, String unit) {
    double ratio = measured / reference;
    Markdown.row(
        what,
        figure(measured) + " " + unit,
        other + ": " + figure(reference),
        figure(ratio),
        (upper ? "below " : "at least ") + figure(bound),
        verdict(upper ? ratio < bound : ratio >= bound));
  }

  static String verdict(boolean met) {
    return met ? "met" : "**missed**";
  }
}
