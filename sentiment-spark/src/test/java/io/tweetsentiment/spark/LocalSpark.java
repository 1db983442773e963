package io.tweetsentiment.spark;

import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.Tweet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

/** The session that all tests share: two tasks at a time, of two cores each, on loopback. */
final class LocalSpark {
  static final SparkSession SPARK =
      SparkSession.builder()
          .master("local[4]")
          .config("spark.task.cpus", 2)
          .config("spark.driver.host", "127.0.0.1")
          .config("spark.driver.bindAddress", "127.0.0.1")
          .config("spark.ui.enabled", false)
          .config("spark.sql.shuffle.partitions", 2)
          .config("spark.sql.session.timeZone", "UTC")
          .config("spark.sql.warehouse.dir", "target/warehouse")
          .getOrCreate();

  static final SparkClassifier WORDS = SparkClassifier.named("words", Scale.THREE_POINT);

  private LocalSpark() {}

  static Dataset<Row> texts(String... texts) {
    return SPARK.createDataset(Arrays.asList(texts), Encoders.STRING()).toDF("text");
  }

  static Dataset<Row> table(List<Tweet> tweets) {
    return SPARK.createDataFrame(
        tweets.stream().map(tweet -> RowFactory.create(tweet.topic(), tweet.text())).toList(),
        StructType.fromDDL("topic string, text string"));
  }

  /** Returns the classifier in a new file with this content. */
  static SparkClassifier fromFile(Path file, String content) throws IOException {
    Files.writeString(file, content);
    return SparkClassifier.fromFile(SPARK, file.toString(), Scale.THREE_POINT);
  }

  static List<String> labels(Dataset<Row> classified) {
    return classified.select("sentiment.label").as(Encoders.STRING()).collectAsList();
  }

  static double[] doubles(Row struct) {
    double[] values = new double[struct.length()];
    Arrays.setAll(values, struct::getDouble);
    return values;
  }
}
