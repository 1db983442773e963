package io.tweetsentiment.djl.vectors;

import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * One thread's share of skip-gram's gradient steps.
 *
 * <p>All the neighbours of a word are scored against that word and against one set of negatives
 * (Ji, Satish, Li and Dubey 2016), so each row is fetched once. They go in batches of three: larger
 * batches overshoot, and diverge at the usual rate.
 */
final class Learner {
  private static final int SIGMOID_LIMIT = 8;
  private static final int SIGMOID_STEPS = 64;
  private static final float[] SIGMOID = sigmoidTable();

  private final Weights weights;
  private final Sampling sampling;
  private final int window;
  private final int targetCount;

  /** Pads the lists of rows to whole groups. */
  private final float[] zeros;

  private final float[][] neighbours;

  /** The word itself, then the negatives. */
  private final float[][] targets;

  /** The neighbours of a batch as they were when scored. */
  private final float[][] before;

  private final float[] scores;

  /** The size of the step for each target and neighbour. */
  private final float[][] steps;

  Learner(Weights weights, Sampling sampling, int window, int negatives) {
    this.weights = weights;
    this.sampling = sampling;
    this.window = window;
    targetCount = negatives + 1;
    zeros = new float[weights.input[0].length];
    neighbours = new float[2 * window][];
    before = new float[Rows.BATCH][zeros.length];
    targets = new float[Rows.padded(targetCount)][];
    Arrays.fill(targets, zeros);
    scores = new float[targets.length];
    steps = new float[targetCount][Rows.BATCH];
  }

  /** Learns from a block of a {@link Corpus}, which it overwrites. */
  void learn(int[] block, float rate, SplittableRandom random) {
    int length = 0;
    for (int i = 0; i <= block.length; i++) {
      if (i == block.length || block[i] == Corpus.END_OF_TWEET) {
        for (int centre = 0; length > 1 && centre < length; centre++) {
          int count = gatherNeighbours(block, length, centre, 1 + random.nextInt(window));
          gatherTargets(block[centre], random);
          for (int first = 0; first < count; first += Rows.BATCH) {
            step(first, Math.min(Rows.BATCH, count - first), rate);
          }
        }
        length = 0;
      } else if (sampling.keeps(block[i], random)) {
        block[length++] = block[i];
      }
    }
  }

  private int gatherNeighbours(int[] tweet, int length, int centre, int reach) {
    int count = 0;
    for (int i = Math.max(0, centre - reach); i <= Math.min(length - 1, centre + reach); i++) {
      if (i != centre) {
        neighbours[count++] = weights.input[tweet[i]];
      }
    }
    return count;
  }

  private void gatherTargets(int word, SplittableRandom random) {
    targets[0] = weights.output[word];
    for (int t = 1; t < targetCount; t++) {
      int negative = sampling.negative(random);
      targets[t] = negative == word ? zeros : weights.output[negative];
    }
  }

  private void step(int first, int count, float rate) {
    for (int n = 0; n < count; n++) {
      float[] neighbour = neighbours[first + n];
      for (int group = 0; group < targets.length; group += Rows.GROUP) {
        Rows.dots(neighbour, targets, group, scores);
      }
      for (int t = 0; t < targetCount; t++) {
        scores[t] = rate * ((t == 0 ? 1 : 0) - sigmoid(scores[t]));
        steps[t][n] = scores[t];
      }
      System.arraycopy(neighbour, 0, before[n], 0, neighbour.length);
      Rows.addWeighted(neighbour, targets, scores, targetCount);
    }
    for (int t = 0; t < targetCount; t++) {
      if (targets[t] != zeros) {
        Arrays.fill(steps[t], count, Rows.BATCH, 0);
        Rows.addWeighted(targets[t], before, steps[t], Rows.BATCH);
      }
    }
  }

  private static float sigmoid(float x) {
    int index = (int) ((x + SIGMOID_LIMIT) * SIGMOID_STEPS + 0.5f);
    return index <= 0 ? 0 : index >= SIGMOID.length ? 1 : SIGMOID[index];
  }

  private static float[] sigmoidTable() {
    float[] table = new float[2 * SIGMOID_LIMIT * SIGMOID_STEPS];
    for (int i = 0; i < table.length; i++) {
      table[i] = (float) (1 / (1 + StrictMath.exp(SIGMOID_LIMIT - (double) i / SIGMOID_STEPS)));
    }
    return table;
  }
}
