package io.tweetsentiment.djl;

import io.tweetsentiment.api.ClassifierProvider;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.djl.internal.engine.Workers;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ServiceLoader;
import java.util.stream.Stream;

/**
 * A provider for a model file inside a jar. A subclass only names the model, which lies beside it
 * as {@code NAME.model}, and is listed in {@code META-INF/services} as a {@link
 * ClassifierProvider}.
 */
public abstract class BundledModel implements ClassifierProvider {
  private final String name;

  /** Creates the provider of the model with this name. */
  protected BundledModel(String name) {
    this.name = name;
  }

  @Override
  public final String name() {
    return name;
  }

  @Override
  public final SentimentClassifier load(Scale scale) {
    Workers.warmUp();
    return read().classifier(scale);
  }

  final SentimentModel read() {
    try (InputStream in = getClass().getResourceAsStream(name + ".model")) {
      if (in == null) {
        throw new IllegalStateException(
            "%s.model is missing beside %s. Keep that resource when repackaging the jar."
                .formatted(name, getClass().getName()));
      }
      return SentimentModel.read(in, name);
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }

  static Stream<BundledModel> installed() {
    return ServiceLoader.load(ClassifierProvider.class, BundledModel.class.getClassLoader())
        .stream()
        .filter(provider -> BundledModel.class.isAssignableFrom(provider.type()))
        .map(provider -> (BundledModel) provider.get());
  }
}
