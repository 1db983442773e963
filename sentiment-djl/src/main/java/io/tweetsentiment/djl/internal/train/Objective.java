package io.tweetsentiment.djl.internal.train;

import static io.tweetsentiment.api.Scale.TWO_POINT;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.Sentiment;
import io.tweetsentiment.djl.internal.layer.Ops;
import io.tweetsentiment.djl.internal.layer.Products;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;

/**
 * Cross-entropy for several heads and labels on any scale. A finer label is placed on the head's
 * scale. A coarser one is judged on its own, by the head's probabilities added up (and, on two
 * points, given that the tweet is not neutral), so "positive" trains a five-point head without
 * saying how positive.
 */
final class Objective {
  private static final float NEVER_ZERO = 1e-30f;

  /**
   * What a label counts for on a finer head, if there is a head on its own scale. At full weight,
   * the many coarse labels drown out the few that tell very negative from negative.
   */
  private static final double COARSE_WEIGHT = 0.1;

  /** A head seen on a scale. Its columns are the scale's classes, then their sum. */
  private record View(int head, Scale scale, int column) {}

  private final List<Scale> heads;
  private final int mainHeads;
  private final List<View> views = new ArrayList<>();
  private final int columns;
  private final NDArray folding; // [columns, classes of all heads]
  private final NDArray floor;

  Objective(NDManager manager, List<Scale> heads, int mainHeads) {
    this.heads = heads;
    this.mainHeads = mainHeads;
    int column = 0;
    for (int head = 0; head < heads.size(); head++) {
      for (Scale scale : EnumSet.range(TWO_POINT, heads.get(head))) {
        views.add(new View(head, scale, column));
        column += scale.size() + 1;
      }
    }
    columns = column;
    folding = folding(manager);
    floor = manager.full(new Shape(columns), NEVER_ZERO);
  }

  /** Returns the mean loss of probabilities, {@code [examples, classes of all heads]}. */
  NDArray loss(NDArray probabilities, List<Example> examples) {
    float[] weights = new float[examples.size() * columns];
    for (int row = 0; row < examples.size(); row++) {
      Target target = examples.get(row).target();
      for (View view : views) {
        if (teaches(target, view)) {
          double weight = weight(view) / examples.size();
          int at = row * columns + view.column();
          double[] shares = target.on(view.scale());
          for (int c = 0; c < shares.length; c++) {
            weights[at + c] = (float) (-shares[c] * weight);
            weights[at + shares.length] -= weights[at + c];
          }
        }
      }
    }
    NDArray logs = Products.linear(probabilities, folding, floor).log();
    return logs.mul(Ops.floats(logs.getManager(), weights, examples.size(), columns)).sum();
  }

  private boolean teaches(Target target, View view) {
    boolean meant =
        target.head() == Target.MAIN_HEADS ? view.head() < mainHeads : target.head() == view.head();
    return meant
        && view.scale().size() == Math.min(target.scale().size(), heads.get(view.head()).size());
  }

  private double weight(View view) {
    boolean spare =
        view.scale() != heads.get(view.head())
            && heads.subList(0, mainHeads).contains(view.scale());
    return spare ? COARSE_WEIGHT : 1;
  }

  private NDArray folding(NDManager manager) {
    int classes = firstClass(heads.size());
    float[] ones = new float[columns * classes];
    for (View view : views) {
      Scale scale = heads.get(view.head());
      for (Sentiment label : scale.classes()) {
        int from = firstClass(view.head()) + scale.indexOf(label);
        view.scale()
            .place(label)
            .ifPresent(
                to -> {
                  ones[(view.column() + view.scale().indexOf(to)) * classes + from] = 1;
                  ones[(view.column() + view.scale().size()) * classes + from] = 1;
                });
      }
    }
    return Ops.floats(manager, ones, columns, classes);
  }

  private int firstClass(int head) {
    return heads.subList(0, head).stream().mapToInt(Scale::size).sum();
  }
}
