package io.tweetsentiment.spark;

import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Tweet;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.sql.Row;
import org.jspecify.annotations.Nullable;

/** Texts to be classified in one call. Those that make no tweet keep their place, with a reason. */
final class Batch {
  static final int MOST_TEXTS = 4096;
  private static final int MOST_CHARACTERS = 2_000_000;

  private final List<Tweet> tweets = new ArrayList<>();
  private final List<@Nullable Row> refusals = new ArrayList<>();
  private long characters;

  Batch add(@Nullable String text, @Nullable String topic) {
    if (text == null) {
      refusals.add(PredictionRows.refused("The text is null."));
      return this;
    }
    characters += text.length() + (topic == null ? 0 : topic.length());
    try {
      tweets.add(new Tweet(text, topic));
      refusals.add(null);
    } catch (IllegalArgumentException tooLong) {
      refusals.add(PredictionRows.refused(tooLong.getMessage()));
    }
    return this;
  }

  boolean isFull() {
    return refusals.size() >= MOST_TEXTS || characters >= MOST_CHARACTERS;
  }

  /** Returns a prediction struct for each text, in order. */
  List<Row> classify(SparkClassifier classifier) {
    Iterator<Prediction> predictions = classifier.classifyAll(tweets).iterator();
    List<Row> rows = new ArrayList<>(refusals.size());
    for (Row refusal : refusals) {
      rows.add(refusal == null ? PredictionRows.of(predictions.next()) : refusal);
    }
    return rows;
  }
}
