package io.tweetsentiment.djl.vectors;

import java.util.Arrays;
import java.util.SplittableRandom;

/** The two random choices that depend on how frequent a word is. */
final class Sampling {
  private static final double NOISE_EXPONENT = 0.75;
  private static final int SLOTS_PER_WORD = 16;
  private static final int FEWEST_SLOTS = 1 << 16;

  private final float[] keepChance;

  /** Each word, in a number of slots that follows its chance of being drawn. */
  private final int[] noise;

  Sampling(long[] counts, double subsampling) {
    double total = (double) Arrays.stream(counts).sum();
    double[] weights =
        Arrays.stream(counts)
            .mapToDouble(n -> StrictMath.pow((double) n, NOISE_EXPONENT))
            .toArray();
    noise = new int[Math.max(FEWEST_SLOTS, SLOTS_PER_WORD * counts.length)];
    keepChance = new float[counts.length];
    double slotsPerWeight = noise.length / Arrays.stream(weights).sum();
    double reached = 0;
    int filled = 0;
    for (int word = 0; word < counts.length; word++) {
      double ratio = subsampling * total / (double) counts[word];
      keepChance[word] = subsampling == 0 ? 1 : (float) (Math.sqrt(ratio) + ratio);
      reached += weights[word] * slotsPerWeight;
      int end = (int) Math.min(noise.length, Math.round(reached));
      Arrays.fill(noise, filled, end, word);
      filled = end;
    }
  }

  /** Decides whether one occurrence of a word is used, by word2vec's and fastText's formula. */
  boolean keeps(int word, SplittableRandom random) {
    return random.nextFloat() < keepChance[word];
  }

  /** Draws a word in proportion to its count to the power of 3/4. */
  int negative(SplittableRandom random) {
    return noise[random.nextInt(noise.length)];
  }
}
