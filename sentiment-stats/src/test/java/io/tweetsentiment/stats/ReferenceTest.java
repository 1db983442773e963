package io.tweetsentiment.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.tweetsentiment.api.Calibration;
import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Prevalence;
import io.tweetsentiment.api.Scale;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The known methods against the outputs of QuaPy 0.2.0. */
class ReferenceTest {
  private static final ObjectMapper JSON = new ObjectMapper();

  @ParameterizedTest
  @CsvSource({"CC, 1e-4", "PCC, 1e-4", "SLD, 1e-4", "ACC, 1e-3", "PACC, 1e-3", "KDEy-ML, 5e-3"})
  void aMethodMatchesTheReferenceOnEveryScale(String name, double tolerance) throws IOException {
    JsonNode cases;
    try (InputStream file = getClass().getResourceAsStream("quantifier-reference.json")) {
      cases = JSON.readTree(file).get("cases");
    }
    assertThat(cases).hasSize(3);
    for (JsonNode reference : cases) {
      Scale scale = Scale.ofPoints(reference.get("classes").asInt());
      Prevalence shares =
          Aggregator.of(QuantificationMethod.named(name), scale, calibration(scale, reference))
              .aggregate(predictions(scale, reference.get("sampleProbabilities")));

      assertThat(shares.fallback()).isEmpty();
      assertThat(Vectors.of(shares.shares()))
          .containsExactly(numbers(reference.get("expected").get(name)), within(tolerance));
    }
  }

  /** The reference takes its probabilities as calibrated already. */
  private static Calibration calibration(Scale scale, JsonNode reference) {
    List<Prediction> heldOut = predictions(scale, reference.get("validationProbabilities"));
    List<Case> cases =
        IntStream.range(0, heldOut.size())
            .mapToObj(
                i -> new Case("", reference.get("validationLabels").get(i).asInt(), heldOut.get(i)))
            .toList();
    double[] prior = numbers(reference.get("trainingPrevalence"));
    Calibration plain = Calibrations.fit(List.of(), List.of(), prior);
    return new Calibration(
        scale,
        plain.prior(),
        plain.temperature(),
        plain.biases(),
        Calibrations.heldOutClasses(scale, cases),
        plain.shares());
  }

  private static List<Prediction> predictions(Scale scale, JsonNode rows) {
    return rows.valueStream().map(row -> Prediction.of(scale, numbers(row))).toList();
  }

  private static double[] numbers(JsonNode array) {
    return JSON.convertValue(array, double[].class);
  }
}
