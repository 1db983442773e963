package io.tweetsentiment.api;

import java.util.List;
import java.util.Objects;

/**
 * What is known of a classifier's errors on one scale, from labelled tweets that it was not trained
 * on. {@code Calibrations} in sentiment-stats fits one. Lists with a value per class follow the
 * scale's order.
 *
 * @param prior the class mix that the calibrated probabilities carry
 * @param temperature what the raw log-probabilities are divided by
 * @param biases what is then added to each
 * @param heldOut the calibrated predictions for the held-out tweets of each true class
 * @param shares how the standard quantifier corrects shares, and how far off it remains
 */
public record Calibration(
    Scale scale,
    List<Double> prior,
    double temperature,
    List<Double> biases,
    List<HeldOutClass> heldOut,
    ShareCorrection shares) {
  /** Raw probabilities are taken to be at least this, so that no answer is beyond doubt. */
  public static final double SMALLEST_PROBABILITY = 1e-7;

  /**
   * How the classifier answered for the held-out tweets of one true class.
   *
   * @param labelCounts how many got each label
   * @param probabilitySums the sum of their probabilities for each class
   * @param examples the probabilities of some of them in thousandths, one prediction after another
   */
  public record HeldOutClass(
      List<Integer> labelCounts, List<Double> probabilitySums, List<Integer> examples) {
    /** Creates the statistics, which must not be negative. */
    public HeldOutClass {
      labelCounts = within("label counts", labelCounts, 0, Integer.MAX_VALUE);
      probabilitySums = within("probability sums", probabilitySums, 0, Integer.MAX_VALUE);
      examples = within("examples", examples, 0, 1000);
    }
  }

  /**
   * The parameters of the standard quantifier.
   *
   * @param sharpening the weight of sharpened probabilities against plain ones, from 0 to 1
   * @param gain the power to which the average's ratio to the centre is raised
   * @param centre the average prediction at which the estimate is the prior
   * @param spread per class, the standard error that remains however many tweets there are, in
   *     radians on the arcsine scale
   */
  public record ShareCorrection(
      double sharpening, double gain, List<Double> centre, List<Double> spread) {
    /** Creates the parameters, which must be in their ranges. */
    public ShareCorrection {
      within("sharpening", List.of(sharpening), 0, 1);
      within("gain", List.of(gain), 0.1, 10);
      centre = within("centre", centre, 1e-12, 1);
      spread = within("spread", spread, 0, 10);
    }
  }

  /**
   * Creates a calibration.
   *
   * @throws IllegalArgumentException if a value is out of range or a list does not fit the scale
   */
  public Calibration {
    Objects.requireNonNull(scale, "scale");
    prior = within("prior", prior, 1e-12, 1);
    double total = prior.stream().mapToDouble(Double::doubleValue).sum();
    within("prior's sum", List.of(total), 0.999, 1.001);
    within("temperature", List.of(temperature), 0.05, 1000);
    biases = within("biases", biases, -200, 200);
    heldOut = List.copyOf(heldOut);
    checkSizes(scale, prior, biases, heldOut, shares.centre(), shares.spread());
    for (HeldOutClass held : heldOut) {
      checkSizes(scale, held.labelCounts(), held.probabilitySums());
      if (held.examples().size() % scale.size() != 0) {
        throw new IllegalArgumentException("A calibration's last example is cut short.");
      }
    }
  }

  /**
   * Returns a raw prediction calibrated, with its flags. The predictions of a classifier that
   * offers a calibration have been through this already.
   *
   * @throws IllegalArgumentException if the prediction is on another scale
   */
  public Prediction apply(Prediction raw) {
    double[] values = probabilitiesOf(raw);
    double sum = 0;
    for (int i = 0; i < values.length; i++) {
      double log = Math.log(Math.max(values[i], SMALLEST_PROBABILITY));
      values[i] = Math.exp(log / temperature + biases.get(i));
      sum += values[i];
    }
    for (int i = 0; i < values.length; i++) {
      values[i] /= sum;
    }
    return Prediction.of(scale, values, raw.flags());
  }

  double[] probabilitiesOf(Prediction prediction) {
    if (prediction.scale() != scale) {
      throw new IllegalArgumentException(
          "The calibration is for %s points, but the prediction is on %s."
              .formatted(scale.size(), prediction.scale().size()));
    }
    return prediction.probabilities();
  }

  private static void checkSizes(Scale scale, List<?>... lists) {
    for (List<?> list : lists) {
      if (list.size() != scale.size()) {
        throw new IllegalArgumentException(
            "A calibration on %s points needs a value per class, but a list has %s."
                .formatted(scale.size(), list.size()));
      }
    }
  }

  private static <N extends Number> List<N> within(
      String name, List<N> values, double lowest, double highest) {
    for (N value : Objects.requireNonNull(values, name)) {
      if (!(value.doubleValue() >= lowest && value.doubleValue() <= highest)) {
        throw new IllegalArgumentException(
            "A calibration's %s must be from %s to %s, not %s."
                .formatted(name, lowest, highest, value));
      }
    }
    return List.copyOf(values);
  }
}
