package io.tweetsentiment.cli;

import io.tweetsentiment.api.Scale;
import io.tweetsentiment.io.ReadOptions;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** How to read true labels. */
final class LabelOptions {
  @Spec(Spec.Target.MIXEE)
  CommandSpec spec;

  @Option(
      names = "--label-column",
      paramLabel = "NAME",
      order = 42,
      description = "The column of true labels.")
  @Nullable String column;

  @Option(
      names = "--labels",
      paramLabel = "LABEL",
      split = ",",
      order = 43,
      description = "The file's own labels, from most negative to most positive, as in 0,2,4.")
  List<String> labels = new ArrayList<>();

  /** Adds these options to the others. A scale, if given, settles numbers that fit several. */
  ReadOptions addTo(ReadOptions others, @Nullable Scale scale) {
    ReadOptions options = column == null ? others : others.withLabelColumn(column);
    options = scale == null ? options : options.withScale(scale);
    try {
      return labels.isEmpty() ? options : options.withLabels(labels);
    } catch (IllegalArgumentException e) {
      throw new ParameterException(spec.commandLine(), "--labels: " + e.getMessage(), e);
    }
  }
}
