package io.tweetsentiment.cli.report;

import io.tweetsentiment.io.LeftOut;
import java.io.File;
import java.util.List;

/**
 * What a report was made from. A page is sent to others, so it names files without their folders.
 *
 * @param files none for standard input or texts
 */
public record Source(List<String> files, String model, LeftOut leftOut) {
  private static final int MOST_NAMED = 3;

  /** A line of the page's account of the rows. */
  record Count(String label, String value) {
    Count(String label, long value) {
      this(label, Wording.number(value));
    }
  }

  String fileNames() {
    return files.size() > MOST_NAMED
        ? Wording.count(files.size(), "file")
        : Wording.list(files.stream().filter(f -> !f.equals("-")).map(Source::base).toList());
  }

  String modelName() {
    return base(model);
  }

  List<Count> rowsLeftOut() {
    return leftOut.byReason().entrySet().stream()
        .map(reason -> new Count("Left out: " + reason.getKey(), reason.getValue()))
        .toList();
  }

  private static String base(String path) {
    return Wording.name(new File(path).getName());
  }
}
