package io.tweetsentiment.djl;

import static io.tweetsentiment.djl.Schedule.Optimizer.ADAM;
import static io.tweetsentiment.djl.Schedule.Optimizer.RMSPROP;

import io.tweetsentiment.djl.nn.Architecture;
import io.tweetsentiment.djl.nn.Fusion;
import io.tweetsentiment.djl.nn.StackedGru;
import io.tweetsentiment.djl.nn.Transformer;
import io.tweetsentiment.djl.nn.TwoLayerCnn;
import io.tweetsentiment.preprocess.Preprocessing;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Everything that defines a system but its data: preprocessing, network and training phases.
 *
 * @param distant the phase on tweets labelled by their emoticons and emoji
 * @param transfer what the supervised phase keeps of the distant one
 * @param supervised the phase on labelled tweets
 * @param fineTuning that phase when it starts from a model that has been through it already
 * @param joint whether sets are kept apart: each scale trains a head, and allowance is made for how
 *     each set's annotators lean. If not, they are pooled under one head, on the coarsest scale.
 */
public record Recipe(
    String name,
    Preprocessing preprocessing,
    Words words,
    Architecture architecture,
    Schedule distant,
    Transfer transfer,
    Schedule supervised,
    Schedule fineTuning,
    boolean joint) {
  private static final Schedule FINE_TUNING = new Schedule(ADAM, 0.002, 1, 32, 4, 0);

  private static final List<Recipe> ALL =
      List.of(
          new Recipe(
              "standard",
              Preprocessing.STANDARD,
              new Words(Words.Lookup.FORGIVING, 200, 50_000, 3),
              new Fusion(List.of(3), 100, 100, false, Fusion.Summary.MAXIMUM, 0.2, 0.3),
              new Schedule(ADAM, 0.002, 0.3, 256, 1, 0),
              Transfer.BODY,
              new Schedule(ADAM, 0.002, 0.4, 128, 3, 400),
              FINE_TUNING,
              true),
          finki("finki", Fusion.PAPER),
          finki("finki-cnn", Fusion.PAPER.withUnits(0)),
          finki("finki-gru", Fusion.PAPER.withWindows(List.of())),
          new Recipe(
              "stacked-gru",
              Preprocessing.STACKED_GRU,
              new Words(Words.Lookup.EXACT, 200, 50_000, 2),
              new StackedGru(3, 64, 64, 0.25),
              new Schedule(ADAM, 0.002, 1, 256, 1, 0),
              Transfer.ALL,
              new Schedule(ADAM, 0.001, 0.3, 64, 3, 400),
              FINE_TUNING,
              false),
          new Recipe(
              "two-layer-cnn",
              Preprocessing.TWO_LAYER_CNN,
              new Words(Words.Lookup.EXACT, 200, 50_000, 2),
              new TwoLayerCnn(6, 200, 200, 0.2),
              new Schedule(ADAM, 0.001, 0.5, 256, 1, 0),
              Transfer.BODY,
              new Schedule(ADAM, 0.0007, 0.3, 64, 2, 400),
              FINE_TUNING,
              false),
          new Recipe(
              "transformer",
              Preprocessing.STANDARD,
              new Words(Words.Lookup.WORD_PIECES, 384, 30_522, 1),
              new Transformer(6, 12, 1536, 1e-12, 0.1),
              new Schedule(ADAM, 0.0001, 0, 64, 1, 0),
              Transfer.BODY,
              new Schedule(ADAM, 0.0001, 0, 32, 1, 200),
              new Schedule(ADAM, 0.00003, 0, 32, 3, 0),
              true));

  /** What the supervised phase keeps of the distant one; the rest starts afresh. */
  public enum Transfer {
    EMBEDDINGS,
    /** All but the output layer. */
    BODY,
    ALL
  }

  /** Creates a recipe, none of whose parts may be null. */
  public Recipe {
    Stream.of(name, preprocessing, words, architecture, distant, transfer, supervised, fineTuning)
        .forEach(part -> Objects.requireNonNull(part, "a recipe's part"));
  }

  /** Returns the recipe behind the bundled model {@code en}. */
  public static Recipe standard() {
    return named("standard");
  }

  /**
   * Returns one of the {@link #names()}.
   *
   * @throws IllegalArgumentException for any other name
   */
  public static Recipe named(String name) {
    return ALL.stream()
        .filter(recipe -> recipe.name.equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "There is no recipe '%s'. Choose one of %s.".formatted(name, names())));
  }

  /** Returns the names of the built-in recipes. */
  public static List<String> names() {
    return ALL.stream().map(Recipe::name).toList();
  }

  /** Returns this recipe with another network. */
  public Recipe withArchitecture(Architecture network) {
    return new Recipe(
        name, preprocessing, words, network, distant, transfer, supervised, fineTuning, joint);
  }

  /** Returns this recipe with other vocabulary settings. */
  public Recipe withWords(Words settings) {
    return new Recipe(
        name,
        preprocessing,
        settings,
        architecture,
        distant,
        transfer,
        supervised,
        fineTuning,
        joint);
  }

  /** Returns this recipe with another distant phase. */
  public Recipe withDistant(Schedule phase) {
    return new Recipe(
        name, preprocessing, words, architecture, phase, transfer, supervised, fineTuning, joint);
  }

  private static Recipe finki(String name, Fusion network) {
    return new Recipe(
        name,
        Preprocessing.FINKI,
        new Words(Words.Lookup.EXACT, 300, 100_000, 1),
        network,
        new Schedule(RMSPROP, 0.001, 1, 256, 1, 0),
        Transfer.EMBEDDINGS,
        new Schedule(RMSPROP, 0.001, 1, 50, 4, 400),
        FINE_TUNING,
        false);
  }
}
