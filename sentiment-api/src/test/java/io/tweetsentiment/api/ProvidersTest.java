package io.tweetsentiment.api;

import static io.tweetsentiment.api.Scale.FIVE_POINT;
import static io.tweetsentiment.api.Scale.TWO_POINT;
import static io.tweetsentiment.api.Sentiment.NEUTRAL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProvidersTest {
  /** Public, so that {@code ServiceLoader} can make one. */
  public record Constant(String name) implements ClassifierProvider {
    public Constant() {
      this("constant");
    }

    @Override
    public SentimentClassifier load(Scale scale) {
      double[] even = new double[scale.size()];
      Arrays.fill(even, 1.0 / even.length);
      return new SentimentClassifier() {
        @Override
        public Scale scale() {
          return scale;
        }

        @Override
        public List<Prediction> classifyAll(List<Tweet> tweets) {
          return Collections.nCopies(tweets.size(), Prediction.of(scale, even));
        }
      };
    }
  }

  @Test
  void aServiceEntryOnTheContextClassPathIsFound(@TempDir Path jar) throws IOException {
    Path services = Files.createDirectories(jar.resolve("META-INF/services"));
    Files.writeString(
        services.resolve(ClassifierProvider.class.getName()), Constant.class.getName());
    Thread thread = Thread.currentThread();
    ClassLoader usual = thread.getContextClassLoader();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, usual)) {
      thread.setContextClassLoader(loader);

      assertThat(SentimentClassifier.load().classify("text").label()).isEqualTo(NEUTRAL);
      assertThat(SentimentClassifier.load("constant", FIVE_POINT).scale()).isEqualTo(FIVE_POINT);
    } finally {
      thread.setContextClassLoader(usual);
    }
  }

  @Test
  void withNoModelTheDependencyIsNamed() {
    assertThatThrownBy(SentimentClassifier::load).hasMessageContaining("sentiment-model-en");
    assertThatThrownBy(() -> SentimentClassifier.load("en", TWO_POINT))
        .hasMessageContainingAll("'en'", "sentiment-model-en");
  }

  @Test
  void amongSeveralOnlyANameChooses() {
    Providers providers = new Providers(List.of(new Constant("large"), new Constant("en")));

    assertThat(providers.named("en")).isEqualTo(new Constant("en"));
    assertThatThrownBy(providers::only).hasMessageContainingAll("[en, large]", "load(name, scale)");
    assertThatThrownBy(() -> providers.named("fr")).hasMessageContainingAll("'fr'", "[en, large]");
  }

  @Test
  void twoModelsOfOneNameAreRefused() {
    Providers providers = new Providers(List.of(new Constant("en"), new Constant("en")));

    assertThatThrownBy(() -> providers.named("en")).hasMessageContaining("Remove all but one");
  }
}
