package io.tweetsentiment.djl.nn;

import ai.djl.ndarray.NDArray;
import ai.djl.nn.Activation;
import io.tweetsentiment.djl.internal.layer.Batch;
import io.tweetsentiment.djl.internal.layer.Convolution;
import io.tweetsentiment.djl.internal.layer.Dense;
import io.tweetsentiment.djl.internal.layer.Pass;

/** The block of a {@link TwoLayerCnn}. */
public final class TwoLayerCnnNetwork extends SentimentNetwork {
  private final double dropout;
  private final Convolution first;
  private final Convolution second;
  private final Dense hidden;

  TwoLayerCnnNetwork(TwoLayerCnn sizes, Dimensions dimensions) {
    super(dimensions, sizes.hidden(), false);
    int filters = sizes.filters();
    dropout = sizes.dropout();
    first = new Convolution(declare().of("first"), dimensions.width(), sizes.window(), filters);
    second = new Convolution(declare().of("second"), filters, sizes.window(), filters);
    hidden = new Dense(declare().of("hidden"), filters, sizes.hidden());
  }

  @Override
  public Body project(NDArray words, Pass projection) {
    Convolution.Projected lower = first.project(projection.dropout(words, dropout), projection);
    return (batch, pass) -> {
      NDArray pooled = lower.halved(batch, pass); // [steps / 2, tweets, filters]
      Convolution.Projected upper = second.project(Batch.asTable(pooled), pass);
      NDArray maxima = upper.maxOverTime(batch.positions(2), pass); // [tweets, filters]
      return pass.dropout(Activation.relu(hidden.apply(maxima, pass)), dropout);
    };
  }
}
