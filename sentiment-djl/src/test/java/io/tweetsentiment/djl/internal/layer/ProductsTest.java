package io.tweetsentiment.djl.internal.layer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ai.djl.Device;
import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.core.Linear;
import ai.djl.training.GradientCollector;
import io.tweetsentiment.djl.internal.engine.Bootstrap;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

class ProductsTest {
  private interface Product {
    NDArray of(NDArray x, NDArray weight, @Nullable NDArray bias);
  }

  @Property(tries = 20, seed = "1")
  void largeProductsAndTheirGradientsAreThoseOfPlainOnes(
      @ForAll @IntRange(min = 255, max = 320) int rows,
      @ForAll @IntRange(min = 224, max = 260) int inputs,
      @ForAll @IntRange(min = 224, max = 260) int outputs,
      @ForAll boolean biased) {
    Product plain = (x, weight, bias) -> Linear.linear(x, weight, bias).head();

    assertThat(results(Products::linear, rows, inputs, outputs, biased))
        .zipSatisfy(
            results(plain, rows, inputs, outputs, biased),
            (ours, expected) -> assertThat(ours).containsExactly(expected, within(1e-3f)));
  }

  @Test
  @EnabledIfSystemProperty(named = "os.arch", matches = "amd64|x86_64")
  void rowsArePaddedALittleToFewSizes() {
    Set<Long> sizes = new HashSet<>();
    try (NDManager manager = Bootstrap.manager(Device.cpu())) {
      for (long rows = 257; rows <= 2048; rows++) {
        long padded = Products.padded(manager.ones(new Shape(rows, 1))).size(0);
        assertThat(padded).isBetween(rows, rows + rows / 8);
        sizes.add(padded);
      }
    }
    assertThat(sizes).hasSize(24);
  }

  /** Returns the product of seeded operands, and the gradient of each. */
  private static List<float[]> results(
      Product product, int rows, int inputs, int outputs, boolean biased) {
    Random random = new Random(rows);
    try (NDManager manager = Bootstrap.manager(Device.cpu());
        GradientCollector collector = Bootstrap.engine().newGradientCollector()) {
      NDArray x = leaf(manager, random, rows, inputs);
      NDArray weight = leaf(manager, random, outputs, inputs);
      NDArray bias = leaf(manager, random, outputs);
      NDArray y = product.of(x, weight, biased ? bias : null);
      collector.backward(y.mul(leaf(manager, random, rows, outputs)).sum());
      return Stream.of(y, x.getGradient(), weight.getGradient(), bias.getGradient())
          .map(NDArray::toFloatArray)
          .toList();
    }
  }

  private static NDArray leaf(NDManager manager, Random random, long... shape) {
    float[] values = new float[Math.toIntExact(new Shape(shape).size())];
    for (int i = 0; i < values.length; i++) {
      values[i] = random.nextFloat(-1, 1);
    }
    NDArray array = Ops.floats(manager, values, shape);
    array.setRequiresGradient(true);
    return array;
  }
}
