package io.tweetsentiment.benchmarks.speed;

import ai.djl.ndarray.types.Shape;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.djl.Recipe;
import io.tweetsentiment.djl.internal.file.Tensor;
import io.tweetsentiment.djl.internal.run.NetworkState;
import io.tweetsentiment.djl.internal.text.TextEncoder;
import io.tweetsentiment.djl.internal.text.Vocabulary;
import io.tweetsentiment.djl.nn.SentimentNetwork;
import io.tweetsentiment.preprocess.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/**
 * Tweets as the ids that both networks read. Every word has a row, and the weights are random.
 *
 * @param ids one array per tweet
 */
record Workload(NetworkState finki, List<int[]> ids) {
  static final Recipe FINKI = Recipe.named("finki");
  static final Scale SCALE = Scale.THREE_POINT;

  static Workload of(List<Tweet> tweets) {
    Normalizer normalizer = new Normalizer(FINKI.preprocessing());
    Set<String> words = new LinkedHashSet<>(Vocabulary.RESERVED);
    tweets.forEach(tweet -> words.addAll(normalizer.words(tweet)));
    int width = FINKI.words().width();
    float[] table = new float[words.size() * width];
    Random random = new Random(1);
    for (int i = width; i < table.length; i++) {
      table[i] = random.nextFloat(-0.5f, 0.5f);
    }
    Tensor embedding = Tensor.of(new Shape(words.size(), width), table);
    NetworkState state =
        new NetworkState(FINKI, List.copyOf(words), Map.of(SentimentNetwork.EMBEDDING, embedding));
    TextEncoder encoder = state.encoder();
    return new Workload(
        state,
        tweets.stream()
            .map(tweet -> encoder.encode(tweet).windows())
            .map(windows -> windows.isEmpty() ? new int[] {Vocabulary.UNKNOWN} : windows.get(0))
            .toList());
  }

  int words() {
    return finki.vocabulary().size();
  }

  static <T> List<List<T>> batches(List<T> all, int size) {
    List<List<T>> batches = new ArrayList<>();
    for (int from = 0; from < all.size(); from += size) {
      batches.add(all.subList(from, Math.min(all.size(), from + size)));
    }
    return batches;
  }
}
