package io.tweetsentiment.djl.internal.train;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.djl.internal.layer.Ops;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * How the annotators of each set lean. One crowd calls positive what another calls neutral, and a
 * network that had to fit both would learn to guess the set from the words. So in training each set
 * has a learned offset on every class's logit. The offsets average to zero over the examples of
 * each scale, which leaves the network, without them, at the annotators' mean.
 */
final class Leanings {
  /** The learning rate of the offsets, which must settle long before the network does. */
  static final double RATE = 0.02;

  /** Offsets are bounded, or they would explain away a set whose labels are all alike. */
  private static final float BOUND = 0.75f;

  /** A labelled set. */
  record Source(int number, Scale scale) {
    static Source of(Example example) {
      return new Source(example.source(), example.target().scale());
    }
  }

  /** Each source's offset, as a weighted sum of what is learned for all of them. */
  private final Map<Source, float[]> centring = new HashMap<>();

  /** Creates the leanings of sources that have so many examples each. */
  Leanings(Map<Source, Integer> sizes) {
    List<Source> sources =
        sizes.keySet().stream().sorted(Comparator.comparingInt(Source::number)).toList();
    for (Source source : sources) {
      double[] peers =
          sources.stream()
              .mapToDouble(peer -> peer.scale() == source.scale() ? sizes.getOrDefault(peer, 0) : 0)
              .toArray();
      double total = Arrays.stream(peers).sum();
      float[] row = new float[peers.length];
      for (int i = 0; i < row.length; i++) {
        row[i] = BOUND * (float) ((sources.get(i).equals(source) ? 1 : 0) - peers[i] / total);
      }
      centring.put(source, row);
    }
  }

  int sources() {
    return centring.size();
  }

  /**
   * Returns the probabilities as each example's annotators would give them, up to a factor.
   *
   * @param probabilities {@code [examples, classes]}
   * @param weights what is learned, {@code [sources, classes]}
   */
  NDArray tilt(NDArray probabilities, List<Example> examples, NDArray weights) {
    float[] mix = new float[examples.size() * sources()];
    for (int i = 0; i < examples.size(); i++) {
      float[] row = centring.get(Source.of(examples.get(i)));
      if (row != null) {
        System.arraycopy(row, 0, mix, i * sources(), sources());
      }
    }
    NDManager scratch = probabilities.getManager();
    NDArray bounded = scratch.zeros(new Shape()).add(weights).tanh();
    NDArray offsets = Ops.floats(scratch, mix, examples.size(), sources()).matMul(bounded);
    return probabilities.mul(offsets.exp());
  }
}
