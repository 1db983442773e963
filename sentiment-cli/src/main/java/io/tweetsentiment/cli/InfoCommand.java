package io.tweetsentiment.cli;

import io.tweetsentiment.api.Scale;
import io.tweetsentiment.io.OutputFormat;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

/** What a model is and how it was made. */
@Command(
    name = "info",
    description = "Describe a model: its scales, recipe, data and scores.",
    footer = {"%nExample:", "  sentiment info --model mine.model"})
final class InfoCommand implements Callable<Integer> {
  @ParentCommand Main main;
  @Mixin OutputOptions output;

  @Option(
      names = "--model",
      paramLabel = "MODEL",
      order = 1,
      description = "A model file, or a bundled model's name. Default: en.")
  String name = "en";

  @Override
  public Integer call() throws IOException {
    Models.Model model = main.models().open(name);
    Fields facts =
        Fields.of("model", name)
            .and("scales", model.scales().stream().sorted().map(Scale::size).toList());
    model.description().forEach(facts::and);
    OutputFormat format = output.formatOr(OutputFormat.TABLE);
    List<Fields> records = new ArrayList<>();
    if (format == OutputFormat.JSONL) {
      records.add(facts);
    } else {
      facts.map().forEach((property, value) -> flatten(property, value, records));
    }
    output.write(main.terminal(), out -> Fields.write(records, format, out));
    return 0;
  }

  private static void flatten(String property, @Nullable Object value, List<Fields> rows) {
    if (value instanceof Map<?, ?> parts) {
      parts.forEach((part, inner) -> flatten(property + "." + part, inner, rows));
    } else if (value instanceof List<?> list && list.stream().allMatch(Number.class::isInstance)) {
      flatten(
          property, list.stream().map(Object::toString).collect(Collectors.joining(", ")), rows);
    } else if (value instanceof List<?> list) {
      for (int i = 0; i < list.size(); i++) {
        flatten(property + "." + (i + 1), list.get(i), rows);
      }
    } else {
      rows.add(Fields.of("property", property).and("value", value));
    }
  }
}
