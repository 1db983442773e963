package io.tweetsentiment.spark;

import static io.tweetsentiment.stats.QuantificationMethod.STANDARD;

import io.tweetsentiment.stats.QuantificationMethod;
import java.util.List;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.UDFRegistration;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import scala.collection.Seq;
import scala.jdk.javaapi.CollectionConverters;

/** Shares per group, and the SQL functions. */
public final class SentimentFunctions {
  private static final double DEFAULT_CONFIDENCE = 0.9;

  private SentimentFunctions() {}

  /**
   * Returns the aggregate of a group's shares, by the standard method with 90% intervals: a struct
   * of {@code count}, {@code shares} and {@code intervals} (a field per class), {@code empty},
   * {@code mostly_unknown}, {@code refused} and {@code fallback}.
   *
   * @param classifier the one that made the predictions, whose calibration corrects the shares
   * @param predictions a column from {@link SentimentTransformer} or the SQL functions
   */
  public static Column shares(SparkClassifier classifier, Column predictions) {
    return shares(classifier, predictions, STANDARD, DEFAULT_CONFIDENCE);
  }

  /**
   * Returns that aggregate by another method, or with another confidence.
   *
   * @throws IllegalArgumentException unless the method {@link QuantificationMethod#needsOnlySums()}
   *     and the confidence is above 0 and below 1
   */
  public static Column shares(
      SparkClassifier classifier,
      Column predictions,
      QuantificationMethod method,
      double confidence) {
    return new ShareAggregator(classifier, method, confidence).function().apply(predictions);
  }

  /**
   * Registers SQL functions in a session. With the name {@code sentiment} they are:
   *
   * <ul>
   *   <li>{@code sentiment(text)} and {@code sentiment_about(topic, text)}, which give the struct
   *       that {@link SentimentTransformer} adds, but one row at a time and so much more slowly
   *   <li>{@code sentiment_all(topic, texts)}, which classifies an array as one batch
   *   <li>{@code sentiment_shares(prediction)}, which is {@link #shares(SparkClassifier, Column)}
   * </ul>
   */
  public static void register(SparkSession spark, String name, SparkClassifier classifier) {
    StructType prediction = PredictionRows.type(classifier.scale());
    UDFRegistration sql = spark.udf();
    sql.register(name, (Object text) -> one(classifier, null, text), prediction);
    sql.register(
        name + "_about", (Object topic, Object text) -> one(classifier, topic, text), prediction);
    sql.register(
        name + "_all",
        (Object topic, Object texts) -> all(classifier, topic, texts),
        DataTypes.createArrayType(prediction));
    sql.register(
        name + "_shares", new ShareAggregator(classifier, STANDARD, DEFAULT_CONFIDENCE).function());
  }

  private static Row one(SparkClassifier classifier, @Nullable Object topic, Object text) {
    return new Batch().add(string(text), string(topic)).classify(classifier).get(0);
  }

  private static @Nullable List<Row> all(
      SparkClassifier classifier, Object topic, @Nullable Object texts) {
    if (texts == null) {
      return null;
    }
    if (!(texts instanceof Seq<?> array)) {
      throw wrongType("an array of strings", texts);
    }
    Batch batch = new Batch();
    CollectionConverters.asJava(array).forEach(text -> batch.add(string(text), string(topic)));
    return batch.classify(classifier);
  }

  /** Spark neither checks nor casts the arguments of a Java function. */
  private static @Nullable String string(@Nullable Object value) {
    if (value == null || value instanceof String) {
      return (String) value;
    }
    throw wrongType("a string", value);
  }

  private static IllegalArgumentException wrongType(String expected, Object value) {
    return new IllegalArgumentException(
        "Expected %s, but got a value of type %s. Pass another column, or CAST this one."
            .formatted(expected, value.getClass().getSimpleName()));
  }
}
