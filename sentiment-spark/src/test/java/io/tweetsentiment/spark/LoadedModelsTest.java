package io.tweetsentiment.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.api.Tweet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class LoadedModelsTest {
  private static final class Tracked implements SentimentClassifier {
    private final Set<Object> open;
    private final Object key;

    Tracked(Set<Object> open, Object key) {
      this.open = open;
      this.key = key;
      assertThat(open.add(key)).as("no second copy of %s", key).isTrue();
    }

    @Override
    public Scale scale() {
      return Scale.TWO_POINT;
    }

    @Override
    public List<Prediction> classifyAll(List<Tweet> tweets) {
      throw new UnsupportedOperationException();
    }

    @Override
    public void close() {
      open.remove(key);
    }
  }

  @Property(seed = "7")
  void keepsFewModelsAndNeverClosesOneInUse(@ForAll List<@IntRange(max = 20) Integer> keys) {
    LoadedModels models = new LoadedModels();
    Set<Object> open = new HashSet<>();
    models.use(
        "busy",
        () -> new Tracked(open, "busy"),
        busy -> {
          for (int key : keys) {
            models.use(key, () -> new Tracked(open, key), SentimentClassifier::scale);
            assertThat(open).contains("busy", key).hasSizeLessThanOrEqualTo(LoadedModels.MOST_KEPT);
          }
          return busy;
        });
  }

  @Test
  void triesAgainAfterAFailedLoad() {
    LoadedModels models = new LoadedModels();
    assertThatIllegalStateException()
        .isThrownBy(() -> models.use("key", SentimentClassifier::load, SentimentClassifier::scale));
    assertThat(models.use("key", () -> new Tracked(new HashSet<>(), 1), SentimentClassifier::scale))
        .isEqualTo(Scale.TWO_POINT);
  }
}
