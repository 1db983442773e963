package io.tweetsentiment.cli;

import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.SentimentClassifier;
import java.io.IOException;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Which model answers, and on which scale. */
final class ModelOptions {
  @Option(
      names = "--model",
      paramLabel = "MODEL",
      order = 20,
      description = "A model file, or a bundled model's name. Default: en.")
  String name = "en";

  @Option(
      names = "--scale",
      paramLabel = "2|3|5",
      order = 21,
      description =
          "How many classes. Default: those of the labels read, or 3, or the model's only scale.")
  @Nullable Scale scale;

  @Mixin ComputeOptions compute = new ComputeOptions();

  SentimentClassifier load(Models models) throws IOException {
    return load(models, Scale.THREE_POINT);
  }

  SentimentClassifier load(Models models, Scale usual) throws IOException {
    Models.Model model = models.open(name);
    Set<Scale> scales = model.scales();
    Scale chosen = scale != null ? scale : scales.size() == 1 ? scales.iterator().next() : usual;
    if (!scales.contains(chosen)) {
      throw new IllegalArgumentException(
          "The model %s has no %s-point scale. Give --scale %s."
              .formatted(
                  name,
                  chosen.size(),
                  scales.stream()
                      .sorted()
                      .map(s -> "" + s.size())
                      .collect(Collectors.joining(" or "))));
    }
    return model.classifier(chosen, compute);
  }
}
