package io.tweetsentiment.djl.nn;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;

/** A kind of network with its sizes: a value that a recipe holds and a model file stores. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes({
  @JsonSubTypes.Type(value = Fusion.class, name = "fusion"),
  @JsonSubTypes.Type(value = StackedGru.class, name = "stacked-gru"),
  @JsonSubTypes.Type(value = TwoLayerCnn.class, name = "two-layer-cnn"),
  @JsonSubTypes.Type(value = Transformer.class, name = "transformer")
})
public sealed interface Architecture permits Fusion, StackedGru, TwoLayerCnn, Transformer {
  /** Returns a new block, not yet initialised. */
  SentimentNetwork network(Dimensions dimensions);
}
