package io.tweetsentiment.djl.internal.train;

import ai.djl.ndarray.types.Shape;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.djl.Recipe;
import io.tweetsentiment.djl.internal.file.Tensor;
import io.tweetsentiment.djl.internal.run.NetworkState;
import io.tweetsentiment.djl.internal.text.Vocabulary;
import io.tweetsentiment.djl.internal.text.WordCounts;
import io.tweetsentiment.djl.nn.SentimentNetwork;
import io.tweetsentiment.djl.vectors.WordVectors;
import io.tweetsentiment.preprocess.Normalizer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses a network's vocabulary, and the embeddings that it starts from. */
public final class Embeddings {
  private static final int LEAST_DISTANT_COUNT = 5;
  private static final int MOST_COUNTED = 500_000;
  private static final double RANDOM_BOUND = 0.1;

  private final Recipe recipe;
  private final WordCounts labelled;
  private final WordCounts distant;
  private final @Nullable WordVectors vectors;

  /** Counts the words of the two phases, and reads the rows of a vector file that may be needed. */
  public Embeddings(
      Recipe recipe, Corpus labelledTweets, Corpus distantTweets, @Nullable Path vectorFile)
      throws IOException {
    Normalizer normalizer = new Normalizer(recipe.preprocessing());
    WordCounts counts = count(labelledTweets, normalizer);
    this.recipe = recipe;
    labelled = counts;
    distant = count(distantTweets, normalizer);
    AtomicInteger room = new AtomicInteger(recipe.words().most());
    Predicate<String> needed =
        word ->
            counts.contains(word)
                || (room.get() > 0
                    && word.length() <= Tweet.MAX_LENGTH
                    && normalizer.words(Tweet.of(word)).equals(List.of(word))
                    && room.getAndDecrement() > 0);
    vectors = vectorFile == null ? null : WordVectors.read(vectorFile, needed);
    if (vectors != null && vectors.words().isEmpty()) {
      throw new IllegalArgumentException(
          vectorFile + " has no word that this recipe can use. Give vectors of lower-case words.");
    }
  }

  /** Returns a new network's embeddings: from the vectors where they have the word, else random. */
  public NetworkState fresh(long seed) {
    int width = vectors == null ? recipe.words().width() : vectors.dimension();
    List<String> vocabulary = new ArrayList<>(Vocabulary.RESERVED);
    vocabulary.addAll(choose(Set.copyOf(Vocabulary.RESERVED)));
    SplittableRandom random = new SplittableRandom(seed).split();
    float[] table = new float[Math.multiplyExact(vocabulary.size(), width)];
    for (int id = Vocabulary.UNKNOWN + 1; id < vocabulary.size(); id++) {
      Optional<float[]> known =
          vectors == null ? Optional.empty() : vectors.vector(vocabulary.get(id));
      for (int i = 0; i < width; i++) {
        table[id * width + i] =
            known.isPresent()
                ? known.get()[i]
                : (float) random.nextDouble(-RANDOM_BOUND, RANDOM_BOUND);
      }
    }
    Tensor embedding = Tensor.of(new Shape(vocabulary.size(), width), table);
    return new NetworkState(recipe, vocabulary, Map.of(SentimentNetwork.EMBEDDING, embedding));
  }

  /**
   * Returns a trained network with rows for the new words. Each starts as what the word was read as
   * before, so that the network's answers hardly change until it is trained.
   */
  public NetworkState extend(NetworkState base) {
    if (!(base.encoder().lexicon() instanceof Vocabulary known)) {
      return base;
    }
    List<String> vocabulary = new ArrayList<>(base.vocabulary());
    vocabulary.addAll(choose(Set.copyOf(base.vocabulary())));
    int width = (int) base.embedding().shape().get(1);
    float[] table =
        Arrays.copyOf(base.embedding().values(), Math.multiplyExact(vocabulary.size(), width));
    for (int id = base.vocabulary().size(); id < vocabulary.size(); id++) {
      int[] parts = known.idsOfUnlisted(vocabulary.get(id));
      for (int part : parts) {
        for (int i = 0; i < width; i++) {
          table[id * width + i] += table[part * width + i] / parts.length;
        }
      }
    }
    Map<String, Tensor> weights = new TreeMap<>(base.weights());
    weights.put(SentimentNetwork.EMBEDDING, Tensor.of(new Shape(vocabulary.size(), width), table));
    return new NetworkState(recipe, vocabulary, weights);
  }

  private static WordCounts count(Corpus corpus, Normalizer normalizer) {
    WordCounts counts = new WordCounts(MOST_COUNTED);
    for (int block = 0; block < corpus.blocks(); block++) {
      corpus.block(block).forEach(lesson -> normalizer.words(lesson.tweet()).forEach(counts::add));
    }
    return counts;
  }

  private static List<String> common(WordCounts counts, int least) {
    return counts.atLeast(least).stream().map(WordCounts.Entry::word).toList();
  }

  /** Returns words not yet taken, the commonest first as far as is known. */
  private List<String> choose(Set<String> taken) {
    List<String> fromTweets = common(labelled, recipe.words().leastCount());
    List<String> fromVectors = vectors == null ? List.of() : vectors.words();
    List<String> fromDistant = common(distant, LEAST_DISTANT_COUNT);
    Set<String> chosen =
        Stream.of(fromTweets, fromVectors, fromDistant)
            .flatMap(List::stream)
            .filter(word -> !taken.contains(word))
            .distinct()
            .limit(recipe.words().most())
            .collect(Collectors.toSet());
    return Stream.of(fromVectors, fromDistant, fromTweets)
        .flatMap(List::stream)
        .filter(chosen::contains)
        .distinct()
        .toList();
  }
}
