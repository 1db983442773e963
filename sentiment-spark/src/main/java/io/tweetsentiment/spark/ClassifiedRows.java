package io.tweetsentiment.spark;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Iterator;
import java.util.Queue;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;

/** A partition's rows, each with its prediction appended, read one batch ahead. */
final class ClassifiedRows implements Iterator<Row> {
  static final int NO_TOPIC = -1;

  private final SparkClassifier classifier;
  private final Iterator<Row> unread;
  private final int text;
  private final int topic;
  private final Queue<Row> read = new ArrayDeque<>();
  private Iterator<Row> predictions = Collections.emptyIterator();

  /** Creates the iterator, given the positions of the text and the topic in a row. */
  ClassifiedRows(SparkClassifier classifier, Iterator<Row> rows, int text, int topic) {
    this.classifier = classifier;
    this.unread = rows;
    this.text = text;
    this.topic = topic;
  }

  @Override
  public boolean hasNext() {
    return !read.isEmpty() || unread.hasNext();
  }

  @Override
  public Row next() {
    if (read.isEmpty()) {
      classifyBatch();
    }
    Row row = read.remove();
    Object[] values = new Object[row.length() + 1];
    for (int i = 0; i < row.length(); i++) {
      values[i] = row.get(i);
    }
    values[row.length()] = predictions.next();
    return RowFactory.create(values);
  }

  private void classifyBatch() {
    Batch batch = new Batch();
    while (!batch.isFull() && unread.hasNext()) {
      Row row = unread.next();
      read.add(row);
      batch.add(row.getString(text), topic == NO_TOPIC ? null : row.getString(topic));
    }
    predictions = batch.classify(classifier).iterator();
  }
}
