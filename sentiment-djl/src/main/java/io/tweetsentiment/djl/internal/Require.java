package io.tweetsentiment.djl.internal;

import java.math.BigDecimal;

/** Checks of settings, whose messages give the value and the allowed range. */
public final class Require {
  private Require() {}

  /** Throws {@link IllegalArgumentException} unless {@code least <= value <= most}. */
  public static void between(String name, double value, double least, double most) {
    if (!(value >= least && value <= most)) {
      throw new IllegalArgumentException(
          "The %s must be from %s to %s, not %s."
              .formatted(name, plain(least), plain(most), plain(value)));
    }
  }

  private static String plain(double value) {
    return Double.isFinite(value)
        ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()
        : Double.toString(value);
  }
}
