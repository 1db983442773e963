package io.tweetsentiment.djl.internal.train;

import io.tweetsentiment.api.Calibration;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.djl.internal.file.Tensor;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/** What keeps a few labelled tweets from spoiling a finished model. */
public final class FineTuning {
  /** After this many examples, a model goes halfway to the weights that they led to. */
  private static final int HALFWAY = 250;

  /** The model's own class mix counts for this many lessons, which bounds a rare class's weight. */
  private static final int SMOOTHING = 20;

  private FineTuning() {}

  /**
   * Weighs lessons, in place, so that their classes are mixed as a calibration's prior. The network
   * then learns what tells the classes apart and not how common they are, so that calibration still
   * fits.
   */
  public static void weighToPrior(List<Lesson> lessons, Calibration calibration) {
    Scale scale = calibration.scale();
    Predicate<Target> counted = t -> t.scale() == scale && t.head() == Target.MAIN_HEADS;
    List<Target> targets = lessons.stream().map(Lesson::target).filter(counted).toList();
    double[] weights = new double[scale.size()];
    Arrays.setAll(
        weights,
        c -> {
          double prior = calibration.prior().get(c);
          double count = targets.stream().mapToDouble(t -> t.shares().get(c)).sum();
          return prior * (targets.size() + SMOOTHING) / (count + SMOOTHING * prior);
        });
    lessons.replaceAll(
        lesson ->
            counted.test(lesson.target())
                ? new Lesson(lesson.tweet(), lesson.target().weighted(weights), lesson.source())
                : lesson);
  }

  /**
   * Returns weights between those of the start and the tuned ones (Wortsman and others 2022), and
   * the nearer to the start the fewer the examples were. A head that is new is taken as it is.
   */
  static Map<String, Tensor> blend(
      Map<String, Tensor> start, Map<String, Tensor> tuned, long examples) {
    float share = (float) examples / (examples + HALFWAY);
    Map<String, Tensor> blended = new TreeMap<>(tuned);
    blended.replaceAll(
        (name, tensor) -> {
          float[] from = start.getOrDefault(name, tensor).values();
          float[] to = tensor.values();
          float[] between = new float[to.length];
          for (int i = 0; i < to.length; i++) {
            between[i] = from[i] + share * (to[i] - from[i]);
          }
          return Tensor.of(tensor.shape(), between);
        });
    return blended;
  }
}
