package io.tweetsentiment.stats;

import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Prevalence;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/**
 * Shares per group, from predictions that arrive one at a time in any order. A key is any value
 * with {@code equals}: a topic, a column's text, the start of a period, or a list of several.
 *
 * <p>Memory is a few hundred bytes per group, unless the method needs more than {@link
 * QuantificationMethod#needsOnlySums() sums}. Not thread-safe.
 *
 * @param <K> the type of the keys
 */
public final class GroupedShares<K> {
  private final Aggregator aggregator;
  private final Map<K, Aggregator.Accumulator> groups = new LinkedHashMap<>();

  /** Creates shares with no groups yet. */
  public GroupedShares(Aggregator aggregator) {
    this.aggregator = aggregator;
  }

  /** Adds a prediction to a group. A group of only empty tweets has a result with no data. */
  public void add(K key, Prediction prediction) {
    groups.computeIfAbsent(key, unused -> aggregator.start()).add(prediction);
  }

  /** Returns each group's shares so far, in order of first appearance. */
  public Map<K, Prevalence> prevalences() {
    return each(Aggregator.Accumulator::prevalence);
  }

  /** Returns a copy of each group's sums, with its counts of empty and unknown tweets. */
  public Map<K, Tally> tallies() {
    return each(Aggregator.Accumulator::tally);
  }

  private <V> Map<K, V> each(Function<Aggregator.Accumulator, V> result) {
    Map<K, V> results = new LinkedHashMap<>();
    groups.forEach((key, group) -> results.put(key, result.apply(group)));
    return Collections.unmodifiableMap(results);
  }
}
