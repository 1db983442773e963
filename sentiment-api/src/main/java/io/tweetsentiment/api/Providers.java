package io.tweetsentiment.api;

import java.util.List;
import java.util.ServiceLoader;

/** Chooses among providers by name, so that class-path order never decides. */
record Providers(List<ClassifierProvider> all) {
  private static final String REMEDY = "Add the dependency io.tweetsentiment:sentiment-model-en.";

  static Providers installed() {
    List<ClassifierProvider> found = visibleTo(Thread.currentThread().getContextClassLoader());
    // Pool threads, as in a parallel stream inside a Spring Boot jar, have the system loader.
    return new Providers(found.isEmpty() ? visibleTo(Providers.class.getClassLoader()) : found);
  }

  private static List<ClassifierProvider> visibleTo(ClassLoader loader) {
    return ServiceLoader.load(ClassifierProvider.class, loader).stream()
        .map(ServiceLoader.Provider::get)
        .toList();
  }

  ClassifierProvider only() {
    if (all.isEmpty()) {
      throw new IllegalStateException("No sentiment model is on the class path. " + REMEDY);
    }
    if (all.size() > 1) {
      throw new IllegalStateException(
          "Several sentiment models are on the class path: %s. Choose one with load(name, scale)."
              .formatted(names()));
    }
    return all.get(0);
  }

  ClassifierProvider named(String name) {
    List<ClassifierProvider> matches = all.stream().filter(p -> p.name().equals(name)).toList();
    if (matches.isEmpty()) {
      throw new IllegalArgumentException(
          "No sentiment model named '%s' is on the class path. %s"
              .formatted(name, all.isEmpty() ? REMEDY : "Choose one of " + names() + "."));
    }
    if (matches.size() > 1) {
      throw new IllegalStateException(
          "Several sentiment models are named '%s'. Remove all but one from the class path."
              .formatted(name));
    }
    return matches.get(0);
  }

  private List<String> names() {
    return all.stream().map(ClassifierProvider::name).sorted().toList();
  }
}
