package io.tweetsentiment.cli;

import io.tweetsentiment.stats.QuantificationMethod;
import java.util.Arrays;
import java.util.Iterator;

/** The values of {@code --method}, for help and completion. */
final class MethodNames implements Iterable<String> {
  @Override
  public Iterator<String> iterator() {
    return Arrays.stream(QuantificationMethod.values()).map(Object::toString).iterator();
  }
}
