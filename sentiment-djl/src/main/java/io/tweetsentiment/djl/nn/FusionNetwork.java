package io.tweetsentiment.djl.nn;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDArrays;
import ai.djl.ndarray.NDList;
import io.tweetsentiment.djl.internal.layer.Batch;
import io.tweetsentiment.djl.internal.layer.Convolution;
import io.tweetsentiment.djl.internal.layer.Gru;
import io.tweetsentiment.djl.internal.layer.Pass;
import java.util.ArrayList;
import java.util.List;

/** The block of a {@link Fusion}. */
public final class FusionNetwork extends SentimentNetwork {
  private final Fusion sizes;
  private final List<Convolution> convolutions = new ArrayList<>();
  private final List<Gru> grus = new ArrayList<>(); // forwards, then backwards

  FusionNetwork(Fusion sizes, Dimensions dimensions) {
    super(
        dimensions,
        sizes.windows().size() * sizes.filters() + sizes.directions() * sizes.units(),
        false);
    this.sizes = sizes;
    int width = dimensions.width();
    for (int window : sizes.windows()) {
      convolutions.add(
          new Convolution(declare().of("convolution" + window), width, window, sizes.filters()));
    }
    for (String name : List.of("gru", "backwardGru").subList(0, sizes.directions())) {
      grus.add(new Gru(declare().of(name), width, sizes.units()));
    }
  }

  @Override
  public Body project(NDArray words, Pass projection) {
    NDArray x = projection.dropout(words, sizes.embeddingDropout());
    List<Convolution.Projected> filters =
        convolutions.stream().map(layer -> layer.project(x, projection)).toList();
    List<Gru.Projected> readers = grus.stream().map(layer -> layer.project(x, projection)).toList();
    return (batch, pass) -> {
      NDList branches = new NDList();
      filters.forEach(filter -> branches.add(filter.maxOverTime(batch, pass)));
      for (int direction = 0; direction < readers.size(); direction++) {
        branches.add(summary(readers.get(direction), direction == 1, batch, pass));
      }
      NDArray joined = branches.size() == 1 ? branches.head() : NDArrays.concat(branches, 1);
      return pass.dropout(joined, sizes.dropout());
    };
  }

  private NDArray summary(Gru.Projected gru, boolean backwards, Batch batch, Pass pass) {
    return sizes.summary() == Fusion.Summary.LAST
        ? gru.last(batch, pass, backwards)
        : gru.maximum(batch, pass, backwards);
  }
}
