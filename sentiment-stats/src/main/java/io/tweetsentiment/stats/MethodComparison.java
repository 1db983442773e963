package io.tweetsentiment.stats;

import io.tweetsentiment.api.Scale;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * One method's errors in the two situations that quantifiers meet.
 *
 * @param topics on the real topics, where the words change with the class mix
 * @param shifted on samples in which only the class mix changes
 */
public record MethodComparison(ShareEvaluation topics, ShareEvaluation shifted) {
  /** The number of shifted samples. */
  public static final int SAMPLES = 100;

  /** The number of tweets in a shifted sample. */
  public static final int SAMPLE_SIZE = 500;

  /** Returns the method. */
  public QuantificationMethod method() {
    return topics.method();
  }

  /**
   * Draws samples, with replacement, whose mixes of the classes that have tweets are uniform over
   * the simplex.
   */
  static Map<String, List<Case>> shiftedSamples(Scale scale, List<Case> cases, long seed) {
    List<List<Case>> pools = Case.byClass(scale, cases).stream().filter(p -> !p.isEmpty()).toList();
    Random random = new Random(seed);
    Map<String, List<Case>> samples = new LinkedHashMap<>();
    for (int number = 1; number <= SAMPLES; number++) {
      int[] cuts = random.ints(pools.size() - 1L, 0, SAMPLE_SIZE + 1).sorted().toArray();
      List<Case> sample = new ArrayList<>();
      for (int c = 0; c < pools.size(); c++) {
        List<Case> pool = pools.get(c);
        while (sample.size() < (c < cuts.length ? cuts[c] : SAMPLE_SIZE)) {
          sample.add(pool.get(random.nextInt(pool.size())));
        }
      }
      samples.put("sample " + number, sample);
    }
    return samples;
  }
}
