package io.tweetsentiment.djl.internal.train;

import static io.tweetsentiment.api.Scale.TWO_POINT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ai.djl.Device;
import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import io.tweetsentiment.api.Sentiment;
import io.tweetsentiment.djl.internal.engine.Bootstrap;
import io.tweetsentiment.djl.internal.layer.Ops;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LeaningsTest {
  private static final Target TARGET = Target.of(TWO_POINT, Sentiment.POSITIVE, Target.MAIN_HEADS);

  @Test
  void offsetsAverageToZeroOverTheExamplesAndSpareThoseWithoutSource() {
    Leanings leanings = new Leanings(Map.of(source(0), 3, source(4), 1));
    List<Example> examples = Stream.of(0, 4, Lesson.NO_SOURCE).map(LeaningsTest::example).toList();
    try (NDManager manager = Bootstrap.manager(Device.cpu())) {
      NDArray weights = Ops.floats(manager, new float[] {0, 0.2f, 0, 50}, 2, 2);

      float[] offsets =
          leanings.tilt(manager.ones(new Shape(3, 2)), examples, weights).log().toFloatArray();

      assertThat(offsets[3]).isBetween(0.1f, 1.5f);
      assertThat(3 * offsets[1] + offsets[3]).isCloseTo(0, within(1e-6f));
      assertThat(new float[] {offsets[0], offsets[2], offsets[4], offsets[5]}).containsOnly(0);
    }
  }

  private static Example example(int source) {
    return new Example(new int[] {1}, TARGET, source);
  }

  private static Leanings.Source source(int number) {
    return Leanings.Source.of(example(number));
  }
}
