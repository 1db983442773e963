package io.tweetsentiment.spark;

import static org.apache.spark.sql.types.DataTypes.DoubleType;
import static org.apache.spark.sql.types.DataTypes.LongType;
import static org.apache.spark.sql.types.DataTypes.StringType;

import io.tweetsentiment.api.Prevalence;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.stats.Aggregator;
import io.tweetsentiment.stats.QuantificationMethod;
import io.tweetsentiment.stats.Tally;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.expressions.UserDefinedFunction;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.StructType;
import scala.Tuple2;

/**
 * Shares from prediction structs. All that crosses the network, or stays in a stream's state, is a
 * {@link Tally}'s array and a count of refused tweets per group.
 */
final class ShareAggregator
    extends org.apache.spark.sql.expressions.Aggregator<Row, Tuple2<double[], Long>, Row> {
  private static final long serialVersionUID = 1L;

  private final SparkClassifier classifier;
  private final Scale scale;
  private final QuantificationMethod method;
  private final double confidence;

  ShareAggregator(SparkClassifier classifier, QuantificationMethod method, double confidence) {
    if (!method.needsOnlySums()) {
      throw new IllegalArgumentException(
          "The method %s needs all of a group's predictions in one place. Use standard on Spark."
              .formatted(method));
    }
    this.classifier = classifier;
    this.scale = classifier.scale();
    this.method = method;
    this.confidence = confidence;
    // Refuses a wrong confidence now, and not after every tweet has been classified.
    Aggregator.of(QuantificationMethod.STANDARD, scale, null).withConfidence(confidence);
  }

  UserDefinedFunction function() {
    StructType arguments = new StructType().add("prediction", PredictionRows.type(scale));
    return functions.udaf(this, Encoders.row(arguments));
  }

  @Override
  public Tuple2<double[], Long> zero() {
    return new Tuple2<>(new Tally(scale).toArray(), 0L);
  }

  @Override
  public Tuple2<double[], Long> reduce(Tuple2<double[], Long> sums, Row arguments) {
    return PredictionRows.parse(scale, arguments.getStruct(0))
        .map(prediction -> new Tuple2<>(tally(sums).add(prediction).toArray(), sums._2()))
        .orElseGet(() -> new Tuple2<>(sums._1(), sums._2() + 1));
  }

  @Override
  public Tuple2<double[], Long> merge(Tuple2<double[], Long> one, Tuple2<double[], Long> other) {
    return new Tuple2<>(tally(one).merge(tally(other)).toArray(), one._2() + other._2());
  }

  @Override
  public Row finish(Tuple2<double[], Long> sums) {
    Tally tally = tally(sums);
    Prevalence result =
        Aggregator.of(method, scale, classifier.calibration().orElse(null))
            .withConfidence(confidence)
            .aggregate(tally);
    Object[] intervals =
        result.intervals().stream().map(i -> RowFactory.create(i.lower(), i.upper())).toArray();
    return RowFactory.create(
        result.count(),
        result.hasData() ? RowFactory.create(result.shares().toArray()) : null,
        result.hasIntervals() ? RowFactory.create(intervals) : null,
        tally.empty(),
        tally.mostlyUnknown(),
        sums._2(),
        result.fallback().orElse(null));
  }

  @Override
  public Encoder<Tuple2<double[], Long>> bufferEncoder() {
    return Encoders.tuple(Encoders.javaSerialization(double[].class), Encoders.LONG());
  }

  @Override
  public Encoder<Row> outputEncoder() {
    StructType interval = new StructType().add("lower", DoubleType).add("upper", DoubleType);
    return Encoders.row(
        new StructType()
            .add("count", LongType)
            .add("shares", PredictionRows.perClass(scale, DoubleType))
            .add("intervals", PredictionRows.perClass(scale, interval))
            .add("empty", LongType)
            .add("mostly_unknown", LongType)
            .add("refused", LongType)
            .add("fallback", StringType));
  }

  private Tally tally(Tuple2<double[], Long> sums) {
    return Tally.fromArray(scale, sums._1());
  }
}
