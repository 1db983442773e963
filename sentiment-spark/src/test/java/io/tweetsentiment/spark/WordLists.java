package io.tweetsentiment.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tweetsentiment.api.ClassifierProvider;
import io.tweetsentiment.api.ClassifierReader;
import io.tweetsentiment.api.LabelledTweet;
import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.Sentiment;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.stats.Calibrations;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A tiny classifier: by name a calibrated one that likes "good", and from the file "likes WORD" an
 * uncalibrated one. Both like the topic and dislike "bad".
 */
public final class WordLists implements ClassifierProvider, ClassifierReader {
  record Call(int tweets, int cores) {}

  static final Queue<Call> CALLS = new ConcurrentLinkedQueue<>();
  static final AtomicInteger FILES_READ = new AtomicInteger();

  @Override
  public String name() {
    return "words";
  }

  @Override
  public SentimentClassifier load(Scale scale) {
    List<LabelledTweet> heldOut = new ArrayList<>();
    for (int i = 0; i < 20; i++) {
      heldOut.add(LabelledTweet.of("good", Sentiment.POSITIVE));
      heldOut.add(LabelledTweet.of("bad", Sentiment.NEGATIVE));
      heldOut.add(LabelledTweet.of("plain", Sentiment.NEUTRAL));
    }
    return Calibrations.calibrate(new Counter(scale, "good"), heldOut);
  }

  @Override
  public SentimentClassifier read(InputStream in, String name, Scale scale) throws IOException {
    if (!new String(in.readNBytes(6), UTF_8).equals("likes ")) {
      throw new IOException("It is no word list.");
    }
    FILES_READ.incrementAndGet();
    return new Counter(scale, new String(in.readAllBytes(), UTF_8));
  }

  private record Counter(Scale scale, String liked) implements SentimentClassifier {
    @Override
    public List<Prediction> classifyAll(List<Tweet> tweets) {
      return tweets.stream().map(this::count).toList();
    }

    @Override
    public List<Prediction> classifyAll(List<Tweet> tweets, int cores) {
      CALLS.add(new Call(tweets.size(), cores));
      return classifyAll(tweets);
    }

    private Prediction count(Tweet tweet) {
      List<String> words = List.of(tweet.text().split(" "));
      double[] weights = new double[scale.size()];
      Arrays.fill(weights, 1);
      weights[0] += 4 * Collections.frequency(words, "bad");
      weights[weights.length - 1] +=
          4 * (Collections.frequency(words, liked) + Collections.frequency(words, tweet.topic()));
      double sum = Arrays.stream(weights).sum();
      return Prediction.of(
          scale,
          Arrays.stream(weights).map(weight -> weight / sum).toArray(),
          tweet.text().isBlank() ? Set.of(Prediction.Flag.EMPTY) : Set.of());
    }
  }
}
