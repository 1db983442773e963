package io.tweetsentiment.benchmarks;

import java.math.BigDecimal;
import java.math.MathContext;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Locale;

/** Prints a table line by line, so that a long run shows its results as they come. */
public final class Markdown {
  private Markdown() {}

  /** Prints the head of a table. */
  public static void head(String... names) {
    row(names);
    System.out.println("|---".repeat(names.length) + "|");
  }

  /** Prints a row. */
  public static void row(String... cells) {
    System.out.println("| " + String.join(" | ", cells) + " |");
  }

  /** Returns a measurement to three digits, which is more than a second run would repeat. */
  public static String figure(double value) {
    return new DecimalFormat("#,##0.#####", DecimalFormatSymbols.getInstance(Locale.ROOT))
        .format(BigDecimal.valueOf(value).round(new MathContext(3)));
  }
}
