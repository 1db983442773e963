package io.tweetsentiment.benchmarks.soak;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.DoubleSupplier;

/** Memory at each hundredth of a run. */
final class Footprint {
  /** The shortest run whose first tenth holds a reading. */
  static final int SHORTEST = 10;

  private final long length;
  private final DoubleSupplier gauge;
  private final double[] readings = new double[100];
  private int taken;

  /** Megabytes: the medians of the five readings that end the first tenth, and the whole run. */
  record Result(double early, double late) {
    double growth() {
      return late / early - 1;
    }
  }

  Footprint(long length, DoubleSupplier gauge) {
    this.length = length;
    this.gauge = gauge;
  }

  void reached(long done) {
    int due = (int) (readings.length * Math.min(done, length) / length);
    if (due > taken) {
      Arrays.fill(readings, taken, due, gauge.getAsDouble());
      taken = due;
    }
  }

  Result result() {
    if (taken < readings.length) {
      throw new IllegalStateException("The run stopped at " + taken + "%.");
    }
    return new Result(medianBefore(readings.length / 10), medianBefore(readings.length));
  }

  static double residentMegabytes() {
    try {
      String line =
          Files.readAllLines(Path.of("/proc/self/status")).stream()
              .filter(each -> each.startsWith("VmRSS:"))
              .findFirst()
              .orElseThrow();
      return Long.parseLong(line.replaceAll("\\D", "")) * 1024 / 1e6;
    } catch (IOException e) {
      throw new UncheckedIOException("The soak runs need Linux's /proc.", e);
    }
  }

  private double medianBefore(int end) {
    return Arrays.stream(readings, end - 5, end).sorted().toArray()[2];
  }
}
