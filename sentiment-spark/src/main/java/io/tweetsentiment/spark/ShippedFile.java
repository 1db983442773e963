package io.tweetsentiment.spark;

import io.tweetsentiment.api.ClassifierReader;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.SentimentClassifier;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.SparkSession;

/** A model file's bytes, which an executor fetches only if it has not loaded that digest. */
record ShippedFile(Broadcast<byte[]> content, String digest) implements Serializable {
  private static final long MOST_BYTES = 1L << 30;

  static ShippedFile read(SparkSession spark, Path path) throws IOException {
    FileSystem system = systemOf(spark, path);
    FileStatus status = system.getFileStatus(path);
    if (status.isDirectory() || status.getLen() > MOST_BYTES) {
      throw new IOException(
          "%s is %s. Name a model file of at most 1 GiB."
              .formatted(path, status.isDirectory() ? "a folder" : status.getLen() + " bytes"));
    }
    try (InputStream in = system.open(path)) {
      byte[] bytes = in.readAllBytes();
      return new ShippedFile(
          JavaSparkContext.fromSparkContext(spark.sparkContext()).broadcast(bytes),
          DigestUtils.sha256Hex(bytes));
    }
  }

  static FileSystem systemOf(SparkSession spark, Path path) throws IOException {
    return path.getFileSystem(spark.sessionState().newHadoopConf());
  }

  void write(SparkSession spark, Path path) throws IOException {
    try (OutputStream out = systemOf(spark, path).create(path)) {
      out.write(content.value());
    }
  }

  /** Returns the classifier from the first reader that knows the format. */
  SentimentClassifier load(String name, Scale scale) {
    List<String> refusals = new ArrayList<>();
    for (ClassifierReader reader : ServiceLoader.load(ClassifierReader.class)) {
      try {
        return reader.read(new ByteArrayInputStream(content.value()), name, scale);
      } catch (IOException e) {
        refusals.add(String.valueOf(e.getMessage()));
      }
    }
    if (refusals.isEmpty()) {
      throw new IllegalStateException(
          "Nothing in the job's jars reads model files. Add io.tweetsentiment:sentiment-djl, and"
              + " merge META-INF/services when making one jar.");
    }
    throw new IllegalArgumentException(String.join(" ", refusals));
  }
}
