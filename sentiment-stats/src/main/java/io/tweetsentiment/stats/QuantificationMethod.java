package io.tweetsentiment.stats;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** A way to turn many predictions into shares. */
public enum QuantificationMethod {
  /**
   * The average prediction, corrected for its pull towards the prior. The only method that gives
   * intervals. Without a calibration it is the plain average.
   */
  STANDARD("standard"),
  /** The share of tweets with each likeliest label (CC). */
  CLASSIFY_AND_COUNT("CC"),
  /** The average prediction (PCC; Bella and colleagues 2010). */
  PROBABILITY_AVERAGE("PCC"),
  /** The mix that best explains the label counts, given the held-out errors (ACC; Forman 2008). */
  ADJUSTED_COUNT("ACC"),
  /** The mix that best explains the average prediction (PACC; Bella and colleagues 2010). */
  ADJUSTED_AVERAGE("PACC"),
  /** The prior that makes the tweets likeliest (SLD; Saerens, Latinne and Decaestecker 2002). */
  EXPECTATION_MAXIMISATION("SLD"),
  /**
   * The likeliest mixture of each class's density of held-out predictions (KDEy-ML; Moreo, González
   * and del Coz 2023).
   */
  KERNEL_DENSITY("KDEy-ML");

  private final String acronym;

  QuantificationMethod(String acronym) {
    this.acronym = acronym;
  }

  /**
   * Returns the method with a name or an acronym, such as {@code adjusted-count} or {@code ACC},
   * whatever its letter case and punctuation.
   *
   * @throws IllegalArgumentException if there is none
   */
  public static QuantificationMethod named(String name) {
    String wanted = letters(name).replace("ization", "isation");
    for (QuantificationMethod method : values()) {
      if (wanted.equals(letters(method.name())) || wanted.equals(letters(method.acronym))) {
        return method;
      }
    }
    String choices =
        Arrays.stream(values())
            .map(m -> m == STANDARD ? m.toString() : m + " (" + m.acronym + ")")
            .collect(Collectors.joining(", "));
    throw new IllegalArgumentException(
        "There is no method named '%s'. Choose one of %s.".formatted(name, choices));
  }

  /** Returns the name in the literature, such as {@code ACC}. */
  public String acronym() {
    return acronym;
  }

  /** Returns whether the method refuses a classifier that has no calibration. */
  public boolean needsCalibration() {
    return this != STANDARD && this != CLASSIFY_AND_COUNT && this != PROBABILITY_AVERAGE;
  }

  /**
   * Returns whether a {@link Tally} is enough. The other methods keep 8 bytes per class for every
   * tweet.
   */
  public boolean needsOnlySums() {
    return this != EXPECTATION_MAXIMISATION && this != KERNEL_DENSITY;
  }

  /** Returns the name used on the command line, such as {@code adjusted-count}. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private static String letters(String name) {
    return name.toLowerCase(Locale.ROOT).replaceAll("[-_ ]", "");
  }
}
