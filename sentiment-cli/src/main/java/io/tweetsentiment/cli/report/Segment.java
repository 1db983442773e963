package io.tweetsentiment.cli.report;

import io.tweetsentiment.api.Prevalence;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.Sentiment;
import io.tweetsentiment.io.Cells;
import java.util.List;

/**
 * One class's part of a bar of shares.
 *
 * @param range its interval; empty if it has none
 */
record Segment(Sentiment sentiment, double share, String range) {
  /** Returns none where there is no data. */
  static List<Segment> of(Prevalence shares) {
    return shares.scale().classes().stream()
        .filter(c -> shares.hasData())
        .map(
            c ->
                new Segment(
                    c,
                    shares.share(c),
                    shares.hasIntervals() ? Wording.range(shares.interval(c)) : ""))
        .toList();
  }

  static List<Segment> of(Scale scale, List<Double> shares) {
    return scale.classes().stream()
        .map(c -> new Segment(c, shares.get(scale.indexOf(c)), ""))
        .toList();
  }

  static List<Segment> legend(Scale scale) {
    return scale.classes().stream().map(c -> new Segment(c, 0, "")).toList();
  }

  String label() {
    return Wording.title(sentiment);
  }

  String percent() {
    return Wording.percent(share);
  }

  String width() {
    return Cells.fixed(100 * share, 2);
  }
}
