package io.tweetsentiment.spark;

import io.tweetsentiment.api.Calibration;
import io.tweetsentiment.api.ClassifierProvider;
import io.tweetsentiment.api.ClassifierReader;
import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.api.Tweet;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.TaskContext;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;

/**
 * A classifier that Spark can send to its executors. Each executor loads the model on first use and
 * shares it between its tasks. The driver never loads it, so a wrong name, a wrong scale or a
 * damaged file is reported by the first task. Immutable.
 */
public final class SparkClassifier implements Serializable {
  private static final long serialVersionUID = 1L;
  private static final String SETTINGS = "classifier.properties";
  private static final String MODEL = "classifier.model";
  private static final LoadedModels LOADED = new LoadedModels();

  private final String name;
  private final Scale scale;
  private final @Nullable ShippedFile file;

  private SparkClassifier(String name, Scale scale, @Nullable ShippedFile file) {
    this.name = Objects.requireNonNull(name, "name");
    this.scale = Objects.requireNonNull(scale, "scale");
    this.file = file;
  }

  /** Returns the model that a {@link ClassifierProvider} in the job's jars offers under a name. */
  public static SparkClassifier named(String name, Scale scale) {
    return new SparkClassifier(name, scale, null);
  }

  /**
   * Returns the model in a file, which the driver reads now and Spark broadcasts. The job's jars
   * need a {@link ClassifierReader} for it, such as the one in sentiment-djl.
   *
   * @param path on any file system that Spark can read, such as {@code hdfs:///models/mine.model}
   * @throws IOException if the file is missing, or larger than 1 GiB
   */
  public static SparkClassifier fromFile(SparkSession spark, String path, Scale scale)
      throws IOException {
    return new SparkClassifier(path, scale, ShippedFile.read(spark, new Path(path)));
  }

  /** Returns the scale of the predictions. */
  public Scale scale() {
    return scale;
  }

  /** Classifies with this JVM's copy of the model, on the calling task's cores. */
  List<Prediction> classifyAll(List<Tweet> tweets) {
    int cores = taskCores();
    List<Prediction> predictions =
        LOADED.use(key(), this::load, loaded -> loaded.classifyAll(tweets, cores));
    if (predictions.size() != tweets.size()) {
      throw new IllegalStateException(
          "The model %s gave %s predictions for %s tweets."
              .formatted(name, predictions.size(), tweets.size()));
    }
    return predictions;
  }

  Optional<Calibration> calibration() {
    return LOADED.use(key(), this::load, SentimentClassifier::calibration);
  }

  /** Writes what {@link #readFrom} needs into a folder, with a copy of a model file. */
  void writeTo(SparkSession spark, Path folder) throws IOException {
    FileSystem system = ShippedFile.systemOf(spark, folder);
    Properties settings = new Properties();
    settings.setProperty("name", name);
    settings.setProperty("scale", scale.name());
    settings.setProperty("file", String.valueOf(file != null));
    if (file != null) {
      file.write(spark, new Path(folder, MODEL));
    }
    try (OutputStream out = system.create(new Path(folder, SETTINGS))) {
      settings.store(out, null);
    }
  }

  static SparkClassifier readFrom(SparkSession spark, Path folder) throws IOException {
    Properties settings = new Properties();
    try (InputStream in = ShippedFile.systemOf(spark, folder).open(new Path(folder, SETTINGS))) {
      settings.load(in);
    }
    Scale scale = Scale.valueOf(settings.getProperty("scale"));
    return Boolean.parseBoolean(settings.getProperty("file"))
        ? fromFile(spark, new Path(folder, MODEL).toString(), scale)
        : named(settings.getProperty("name"), scale);
  }

  /** A file is known by its content, so one that was replaced is never taken for the old one. */
  private List<Object> key() {
    return file == null ? List.of("name", name, scale) : List.of("file", file.digest(), scale);
  }

  private SentimentClassifier load() {
    return file == null ? SentimentClassifier.load(name, scale) : file.load(name, scale);
  }

  @SuppressWarnings("deprecation") // its successor is missing from earlier releases of Spark 4
  private static int taskCores() {
    TaskContext task = TaskContext.get(); // none when Spark folds a small table on the driver
    return task == null ? 1 : task.cpus();
  }

  @Override
  public String toString() {
    return name + " on " + scale.size() + " points";
  }
}
