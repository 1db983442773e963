package io.tweetsentiment.spark;

import io.tweetsentiment.api.SentimentClassifier;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The classifiers of one JVM, each loaded once however many tasks ask. Spark never says that a
 * model is done with, so the longest unused are closed when there are too many. Thread-safe.
 */
final class LoadedModels {
  static final int MOST_KEPT = 8;
  private static final Logger LOG = LoggerFactory.getLogger(LoadedModels.class);

  /** From the longest unused to the latest. */
  private final Map<Object, Slot> slots = new LinkedHashMap<>(16, 0.75f, true);

  /** Runs an action on a key's classifier, which stays open until the action ends. */
  <T> T use(
      Object key, Supplier<SentimentClassifier> loader, Function<SentimentClassifier, T> action) {
    Slot slot = acquire(key);
    try {
      return action.apply(slot.get(key, loader));
    } finally {
      release(slot);
    }
  }

  private synchronized Slot acquire(Object key) {
    Slot slot = slots.computeIfAbsent(key, unused -> new Slot());
    slot.users++;
    return slot;
  }

  private synchronized void release(Slot released) {
    released.users--;
    Iterator<Slot> oldest = slots.values().iterator();
    while (slots.size() > MOST_KEPT && oldest.hasNext()) {
      Slot slot = oldest.next();
      if (slot.users == 0) {
        oldest.remove();
        slot.close();
      }
    }
  }

  /** Has its own lock, so that loading one model holds up no other. */
  private static final class Slot {
    private int users;
    private @Nullable SentimentClassifier classifier;

    synchronized SentimentClassifier get(Object key, Supplier<SentimentClassifier> loader) {
      if (classifier == null) {
        classifier = loader.get();
        LOG.info("Loaded sentiment model {}", key);
      }
      return classifier;
    }

    synchronized void close() {
      if (classifier != null) {
        classifier.close();
      }
    }
  }
}
