package io.tweetsentiment.spark;

import static org.apache.spark.sql.functions.col;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Objects;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.function.MapPartitionsFunction;
import org.apache.spark.ml.Transformer;
import org.apache.spark.ml.param.Param;
import org.apache.spark.ml.param.ParamMap;
import org.apache.spark.ml.util.DefaultParamsReader;
import org.apache.spark.ml.util.DefaultParamsWritable;
import org.apache.spark.ml.util.Identifiable;
import org.apache.spark.ml.util.MLReader;
import org.apache.spark.ml.util.MLWriter;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/**
 * A pipeline stage that classifies a column of texts, in batches, in a table or a stream.
 *
 * <p>It appends one struct of {@code label}, {@code score}, {@code probabilities} (a field per
 * class), {@code flags} and {@code reason}. A null or over-long text gets a reason, and null for
 * all the rest. A saved stage holds a named model's name, or a copy of a model file.
 */
public final class SentimentTransformer extends Transformer implements DefaultParamsWritable {
  private static final long serialVersionUID = 1L;

  private final String uid;
  private final Param<String> inputCol;
  private final Param<String> topicCol;
  private final Param<String> outputCol;
  private @Nullable SparkClassifier classifier;

  /** Creates a stage that reads {@code text}, with no topic, and writes {@code sentiment}. */
  public SentimentTransformer(SparkClassifier classifier) {
    this(Identifiable.randomUID("sentiment"));
    this.classifier = Objects.requireNonNull(classifier, "classifier");
  }

  /** Called by Spark, to copy or load a stage. */
  public SentimentTransformer(String uid) {
    this.uid = uid;
    inputCol = new Param<>(uid, "inputCol", "the column of texts");
    topicCol = new Param<>(uid, "topicCol", "the column of topics; if unset, there are none");
    outputCol = new Param<>(uid, "outputCol", "the column of predictions to add");
    setDefault(inputCol, "text");
    setDefault(outputCol, "sentiment");
  }

  /** Returns the stage that {@link #save} wrote to a folder. */
  public static SentimentTransformer load(String path) {
    return read().load(path);
  }

  /** Returns the reader of saved stages, which a saved pipeline finds by this name. */
  public static MLReader<SentimentTransformer> read() {
    return new DefaultParamsReader<>() {
      @Override
      public SentimentTransformer load(String path) {
        SentimentTransformer stage = super.load(path);
        try {
          stage.classifier = SparkClassifier.readFrom(sparkSession(), new Path(path));
        } catch (IOException e) {
          throw new UncheckedIOException(e.getMessage(), e);
        }
        return stage;
      }
    };
  }

  @Override
  public MLWriter write() {
    MLWriter parameters = DefaultParamsWritable.super.write();
    SparkClassifier saved = classifier();
    return new MLWriter() {
      @Override
      public void saveImpl(String path) {
        try {
          parameters.session(sparkSession()).save(path);
          saved.writeTo(sparkSession(), new Path(path));
        } catch (IOException e) {
          throw new UncheckedIOException(e.getMessage(), e);
        }
      }
    };
  }

  /** Returns the classifier, which {@link SentimentFunctions#shares} needs too. */
  public SparkClassifier classifier() {
    return Objects.requireNonNull(
        classifier, "This stage has no classifier. Create it from a SparkClassifier.");
  }

  /** Returns the parameter that names the column of texts. */
  public Param<String> inputCol() {
    return inputCol;
  }

  /** Returns the parameter that names the column of topics. */
  public Param<String> topicCol() {
    return topicCol;
  }

  /** Returns the parameter that names the column to add. */
  public Param<String> outputCol() {
    return outputCol;
  }

  /** Sets the column of texts. */
  public SentimentTransformer setInputCol(String name) {
    set(inputCol, name);
    return this;
  }

  /** Sets the column of topics. A row whose topic is null or blank is judged as a whole. */
  public SentimentTransformer setTopicCol(String name) {
    set(topicCol, name);
    return this;
  }

  /** Sets the column to add. */
  public SentimentTransformer setOutputCol(String name) {
    set(outputCol, name);
    return this;
  }

  @Override
  public String uid() {
    return uid;
  }

  @Override
  public SentimentTransformer copy(ParamMap extra) {
    SentimentTransformer copy = defaultCopy(extra);
    copy.classifier = classifier;
    return copy;
  }

  @Override
  public StructType transformSchema(StructType schema) {
    position(schema, inputCol);
    position(schema, topicCol);
    String output = getOrDefault(outputCol);
    if (Arrays.stream(schema.fieldNames()).anyMatch(output::equalsIgnoreCase)) {
      throw new IllegalArgumentException(
          "There is a column '%s' already. Choose another with setOutputCol.".formatted(output));
    }
    return schema.add(output, PredictionRows.type(classifier().scale()));
  }

  @Override
  public Dataset<Row> transform(Dataset<?> dataset) {
    StructType schema = transformSchema(dataset.schema());
    SparkClassifier model = classifier();
    int text = position(dataset.schema(), inputCol);
    int topic = position(dataset.schema(), topicCol);
    MapPartitionsFunction<Row, Row> classify = rows -> new ClassifiedRows(model, rows, text, topic);

    // Spark's row encoder goes by name, and names repeat after a join; so map under numbers.
    StructField[] fields = schema.fields();
    StructType numbered = new StructType();
    Column[] restored = new Column[fields.length];
    for (int i = 0; i < fields.length; i++) {
      numbered = numbered.add("_" + i, fields[i].dataType(), fields[i].nullable());
      // Mapping drops metadata, which holds a stream's watermark and ML attributes.
      restored[i] = col("_" + i).as(fields[i].name(), fields[i].metadata());
    }
    return dataset
        .toDF(Arrays.copyOf(numbered.fieldNames(), fields.length - 1))
        .mapPartitions(classify, Encoders.row(numbered))
        .select(restored);
  }

  private int position(StructType schema, Param<String> column) {
    if (!isDefined(column)) {
      return ClassifiedRows.NO_TOPIC;
    }
    String name = getOrDefault(column);
    int position = Arrays.asList(schema.fieldNames()).indexOf(name);
    if (position < 0 || !(schema.fields()[position].dataType() instanceof StringType)) {
      throw new IllegalArgumentException(
          "There is no string column '%s' in %s. Set %s to one."
              .formatted(name, schema.simpleString(), column.name()));
    }
    return position;
  }
}
