package io.tweetsentiment.djl;

import io.tweetsentiment.api.Calibration;
import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.djl.internal.engine.Dispatcher;
import io.tweetsentiment.djl.internal.engine.Workers;
import io.tweetsentiment.djl.internal.run.Inference;
import io.tweetsentiment.djl.internal.run.NetworkState;
import io.tweetsentiment.djl.internal.text.TextEncoder;
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.util.List;
import java.util.Optional;

/** One head of a network as a classifier: tokens, ids, batches and calibration, on the workers. */
final class NetworkClassifier implements SentimentClassifier {
  private final Calibration calibration;
  private final TextEncoder encoder;
  private final Inference inference;
  private final Cleaner.Cleanable release;
  private final Dispatcher<Tweet, Prediction> dispatcher;

  NetworkClassifier(NetworkState state, Calibration calibration, Compute compute) {
    this.calibration = calibration;
    encoder = state.encoder();
    inference =
        Workers.call(
            compute.threads(),
            () -> Inference.load(state, List.of(calibration.scale()), compute.device()));
    release = Workers.whenUnreachable(this, inference::close);
    dispatcher = new Dispatcher<>(compute.threads(), this::predict);
  }

  @Override
  public Scale scale() {
    return calibration.scale();
  }

  @Override
  public List<Prediction> classifyAll(List<Tweet> tweets) {
    return dispatcher.apply(tweets);
  }

  @Override
  public List<Prediction> classifyAll(List<Tweet> tweets, int cores) {
    return dispatcher.apply(tweets, cores);
  }

  @Override
  public Optional<Calibration> calibration() {
    return Optional.of(calibration);
  }

  /** Waits for the calls under way, then frees the network. */
  @Override
  public void close() {
    dispatcher.close();
    release.clean();
  }

  private List<Prediction> predict(List<Tweet> tweets) {
    List<TextEncoder.Encoded> encoded = tweets.stream().map(encoder::encode).toList();
    try {
      return inference.predict(encoded).get(0).stream()
          .map(raw -> raw.isEmpty() ? raw : calibration.apply(raw))
          .toList();
    } finally {
      Reference.reachabilityFence(this); // or the network could be freed as it runs
    }
  }
}
