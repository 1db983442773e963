package io.tweetsentiment.djl;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A model file that is missing, damaged, not a model, or from a newer release. */
public final class ModelFileException extends IOException {
  private static final long serialVersionUID = 1;

  ModelFileException(String name, String cause, String remedy, @Nullable Throwable original) {
    super("Cannot load the model %s: %s. %s".formatted(name, cause, remedy), original);
  }
}
