package io.tweetsentiment.spark;

import static org.apache.spark.sql.types.DataTypes.DoubleType;
import static org.apache.spark.sql.types.DataTypes.StringType;
import static org.apache.spark.sql.types.DataTypes.createArrayType;

import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.Sentiment;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import scala.jdk.javaapi.CollectionConverters;

/** A prediction as a Spark struct, and back. */
final class PredictionRows {
  private static final int PROBABILITIES = 2;
  private static final int FLAGS = 3;
  private static final Prediction.Flag[] ALL_FLAGS = Prediction.Flag.values();

  private PredictionRows() {}

  static StructType type(Scale scale) {
    return new StructType()
        .add("label", StringType)
        .add("score", DoubleType)
        .add("probabilities", perClass(scale, DoubleType))
        .add("flags", createArrayType(StringType))
        .add("reason", StringType);
  }

  /** Returns a struct with a field named after each class. */
  static StructType perClass(Scale scale, DataType type) {
    StructType struct = new StructType();
    for (Sentiment sentiment : scale.classes()) {
      struct = struct.add(sentiment.toString(), type);
    }
    return struct;
  }

  static Row of(Prediction prediction) {
    double[] probabilities = prediction.probabilities();
    Object[] boxed = new Object[probabilities.length];
    Arrays.setAll(boxed, i -> probabilities[i]);
    List<String> flags =
        prediction.flags().isEmpty()
            ? List.of()
            : prediction.flags().stream().map(Object::toString).toList();
    return RowFactory.create(
        prediction.label().toString(),
        prediction.score(),
        RowFactory.create(boxed),
        CollectionConverters.asScala(flags),
        null);
  }

  static Row refused(@Nullable String reason) {
    return RowFactory.create(null, null, null, null, reason);
  }

  /** Returns the prediction in a struct; none if the tweet was refused. */
  static Optional<Prediction> parse(Scale scale, @Nullable Row row) {
    if (row == null || row.isNullAt(PROBABILITIES)) {
      return Optional.empty();
    }
    double[] probabilities = new double[scale.size()];
    Arrays.setAll(probabilities, row.getStruct(PROBABILITIES)::getDouble);
    List<String> names = row.getList(FLAGS);
    Set<Prediction.Flag> flags = EnumSet.noneOf(Prediction.Flag.class);
    for (Prediction.Flag flag : ALL_FLAGS) {
      if (!names.isEmpty() && names.contains(flag.toString())) {
        flags.add(flag);
      }
    }
    return Optional.of(Prediction.of(scale, probabilities, flags));
  }
}
