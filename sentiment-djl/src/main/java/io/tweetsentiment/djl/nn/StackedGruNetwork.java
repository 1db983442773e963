package io.tweetsentiment.djl.nn;

import ai.djl.ndarray.NDArray;
import ai.djl.nn.Activation;
import io.tweetsentiment.djl.internal.layer.Batch;
import io.tweetsentiment.djl.internal.layer.Dense;
import io.tweetsentiment.djl.internal.layer.Gru;
import io.tweetsentiment.djl.internal.layer.Pass;
import java.util.ArrayList;
import java.util.List;

/** The block of a {@link StackedGru}. */
public final class StackedGruNetwork extends SentimentNetwork {
  private final double dropout;
  private final List<Gru> layers = new ArrayList<>();
  private final Dense hidden;

  StackedGruNetwork(StackedGru sizes, Dimensions dimensions) {
    super(dimensions, sizes.hidden(), true);
    dropout = sizes.dropout();
    for (int i = 0; i < sizes.layers(); i++) {
      int inputs = i == 0 ? dimensions.width() : sizes.units();
      layers.add(new Gru(declare().of("gru" + (i + 1)), inputs, sizes.units()));
    }
    hidden = new Dense(declare().of("hidden"), sizes.units(), sizes.hidden());
  }

  @Override
  public Body project(NDArray words, Pass projection) {
    Gru.Projected first = layers.get(0).project(projection.dropout(words, dropout), projection);
    return (batch, pass) -> {
      NDArray states = first.states(batch, pass); // [steps, tweets, units]
      Batch positions = batch.positions(1);
      for (Gru layer : layers.subList(1, layers.size())) {
        Gru.Projected next = layer.project(Batch.asTable(states), pass);
        states = next.states(positions, pass);
      }
      NDArray sum = pass.dropout(batch.sumOverTime(states), dropout); // [tweets, units]
      return pass.dropout(Activation.relu(hidden.apply(sum, pass)), dropout);
    };
  }
}
