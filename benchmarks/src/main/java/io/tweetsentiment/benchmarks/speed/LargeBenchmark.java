package io.tweetsentiment.benchmarks.speed;

import ai.djl.Device;
import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import ai.djl.pytorch.jni.JniUtils;
import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.benchmarks.Data;
import io.tweetsentiment.djl.SentimentModel;
import io.tweetsentiment.djl.internal.engine.Bootstrap;
import io.tweetsentiment.djl.internal.layer.Products;
import io.tweetsentiment.djl.nn.Transformer;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Raw text to predictions with {@code en-large}, beside plain products of matrices. */
public class LargeBenchmark {
  private static final int TWEETS = 1000;
  private static final int SIDE = 1536;
  static final double PRODUCT_OPERATIONS = 2.0 * SIDE * SIDE * SIDE;

  /** The model, and tweets for it. */
  @State(Scope.Benchmark)
  public static class Large {
    private final SentimentClassifier classifier =
        SentimentClassifier.load("en-large", Scale.THREE_POINT);
    private final List<Tweet> tweets = tweets(Data.fromProperty());
  }

  /** A square matrix for one core. */
  @State(Scope.Thread)
  public static class Matrix {
    private final NDArray values =
        Bootstrap.manager(Device.cpu()).randomUniform(-1, 1, new Shape(SIDE, SIDE));

    @Setup
    public void setUp() {
      JniUtils.getNumThreads(); // applies the default, which would later overwrite the setting
      JniUtils.setNumThreads(1);
    }
  }

  @Benchmark
  public List<Prediction> bulk(Large large) {
    return large.classifier.classifyAll(large.tweets);
  }

  @Benchmark
  public void productByMkl(Matrix matrix) {
    matrix.values.matMul(matrix.values).close();
  }

  @Benchmark
  public void productByOneDnn(Matrix matrix) {
    try (NDManager scratch = matrix.values.getManager().newSubManager()) {
      scratch.tempAttachAll(matrix.values);
      Products.linear(matrix.values, matrix.values, null);
    }
  }

  static List<Tweet> tweets(Data data) {
    return data.usual().subList(0, TWEETS);
  }

  /** Returns the additions and multiplications in the matrix products of a call, less padding. */
  static double operations(Data data) {
    SentimentModel model = SentimentModel.bundled("en-large");
    Transformer sizes = (Transformer) model.recipe().architecture();
    double width = model.recipe().words().width();
    return tweets(data).stream()
            .map(model.encoder())
            .flatMap(List::stream)
            .mapToDouble(ids -> ids.length * (4 * width + 2 * sizes.hidden() + 2 * ids.length))
            .sum()
        * 2
        * width
        * sizes.layers();
  }
}
