package io.tweetsentiment.model.en;

import io.tweetsentiment.djl.BundledModel;
import java.util.ServiceLoader;

/** Provides {@code en}, the English fusion model, on all three scales. */
public final class EnglishModel extends BundledModel {
  /** Called by {@link ServiceLoader}. */
  public EnglishModel() {
    super("en");
  }
}
