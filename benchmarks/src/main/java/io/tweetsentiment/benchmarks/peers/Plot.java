package io.tweetsentiment.benchmarks.peers;

import java.util.Collection;
import java.util.Locale;

/** Macro-recall against speed, as SVG. */
final class Plot {
  private static final int LEFT = 64;
  private static final int RIGHT = 610;
  private static final int TOP = 20;
  private static final int BOTTOM = 330;
  private static final int DECADES = 6;
  private static final double LOWEST = 0.4;
  private static final double HIGHEST = 0.8;

  private static final String START =
      """
      <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 660 390" width="660" role="img"
           font-family="sans-serif" font-size="13" text-anchor="middle">
      <title>Macro-recall against tweets a second</title>
      <rect width="660" height="390" fill="white"/>
      <text x="337" y="376">Tweets a second on one thread (logarithmic)</text>
      <text transform="translate(20 175) rotate(-90)">Macro-recall</text>
      """;

  private Plot() {}

  /** Returns the plot, in which the systems named as ours are blue. */
  static String svg(Collection<Result> results, Collection<String> ours) {
    StringBuilder svg = new StringBuilder(START);
    for (int decade = 0; decade <= DECADES; decade++) {
      double rate = Math.pow(10, decade);
      svg.append(line(x(rate), TOP, x(rate), BOTTOM));
      svg.append(text(x(rate), BOTTOM + 20, String.format(Locale.ROOT, "%,.0f", rate)));
    }
    for (long tenth = Math.round(10 * LOWEST); tenth <= Math.round(10 * HIGHEST); tenth++) {
      svg.append(line(LEFT, y(tenth / 10.0), RIGHT, y(tenth / 10.0)));
      svg.append(text(LEFT - 18, y(tenth / 10.0) + 4, "0." + tenth));
    }
    for (Result result : results) {
      long x = x(result.rate());
      long y = y(result.macroRecall());
      String colour = ours.contains(result.system()) ? "#0072b2" : "#777";
      svg.append("<circle cx=\"%s\" cy=\"%s\" r=\"6\" fill=\"%s\"/>\n".formatted(x, y, colour));
      svg.append(text(x, y - 12, result.system()));
    }
    return svg.append("</svg>\n").toString();
  }

  private static long x(double rate) {
    return Math.round(LEFT + (RIGHT - LEFT) * Math.log10(rate) / DECADES);
  }

  private static long y(double recall) {
    return Math.round(BOTTOM - (BOTTOM - TOP) * (recall - LOWEST) / (HIGHEST - LOWEST));
  }

  private static String line(long x1, long y1, long x2, long y2) {
    return "<path d=\"M%s %sL%s %s\" stroke=\"#ddd\"/>\n".formatted(x1, y1, x2, y2);
  }

  private static String text(long x, long y, String words) {
    return "<text x=\"%s\" y=\"%s\">%s</text>\n".formatted(x, y, words);
  }
}
