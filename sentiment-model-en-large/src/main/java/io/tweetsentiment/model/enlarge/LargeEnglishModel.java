package io.tweetsentiment.model.enlarge;

import io.tweetsentiment.djl.BundledModel;
import java.util.ServiceLoader;

/** Provides {@code en-large}, the English transformer model, on all three scales. */
public final class LargeEnglishModel extends BundledModel {
  /** Called by {@link ServiceLoader}. */
  public LargeEnglishModel() {
    super("en-large");
  }
}
