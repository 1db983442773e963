package io.tweetsentiment.djl.internal.train;

import static io.tweetsentiment.api.Scale.TWO_POINT;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.tweetsentiment.api.LabelledTweet;
import io.tweetsentiment.api.Sentiment;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.api.TweetSource;
import io.tweetsentiment.djl.internal.engine.Workers;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Distantly labelled tweets, without duplicates, balanced and shuffled, in bounded memory. They are
 * dealt into temporary files by a hash of their text, so each file is a random sample and holds all
 * the copies of any tweet in it.
 */
public final class DistantCorpus implements Corpus, AutoCloseable {
  private static final int BLOCKS = 128;

  private final List<FileChannel> files = new ArrayList<>();

  private DistantCorpus() {}

  /** Reads the sources once. Tweets that are neither positive nor negative are left out. */
  public static DistantCorpus of(List<TweetSource<LabelledTweet>> sources) throws IOException {
    DistantCorpus corpus = new DistantCorpus();
    try {
      corpus.deal(sources);
      return corpus;
    } catch (IOException | RuntimeException e) {
      corpus.close();
      throw e;
    }
  }

  @Override
  public int blocks() {
    return BLOCKS;
  }

  @Override
  public List<Lesson> block(int index) {
    Map<Long, Sentiment> labels = new HashMap<>();
    Map<Long, String> texts = new TreeMap<>(); // in the order of the hashes: a random one
    try {
      new BufferedReader(Channels.newReader(files.get(index).position(0), UTF_8))
          .lines()
          .forEach(
              line -> {
                long key = TextKey.of(line.substring(1));
                Sentiment label = line.charAt(0) == '+' ? Sentiment.POSITIVE : Sentiment.NEGATIVE;
                texts.putIfAbsent(key, line.substring(1));
                labels.merge(key, label, (a, b) -> a == b ? a : Sentiment.NEUTRAL);
              });
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    int each =
        TWO_POINT.classes().stream()
            .mapToInt(label -> Collections.frequency(labels.values(), label))
            .min()
            .orElseThrow();
    List<Lesson> lessons = new ArrayList<>();
    for (Sentiment label : TWO_POINT.classes()) {
      Target target = Target.of(TWO_POINT, label, Target.MAIN_HEADS);
      texts.entrySet().stream()
          .filter(entry -> labels.get(entry.getKey()) == label)
          .limit(each)
          .forEach(entry -> lessons.add(new Lesson(Tweet.of(entry.getValue()), target)));
    }
    return lessons;
  }

  @Override
  public void close() throws IOException {
    for (FileChannel file : files) {
      file.close();
    }
  }

  private void deal(List<TweetSource<LabelledTweet>> sources) throws IOException {
    List<OutputStream> buffers = new ArrayList<>();
    for (int index = 0; index < BLOCKS; index++) {
      // Opened like this, the files go even if the process is killed.
      files.add(
          FileChannel.open(
              Files.createTempFile("tweet-sentiment", null),
              StandardOpenOption.READ,
              StandardOpenOption.WRITE,
              StandardOpenOption.DELETE_ON_CLOSE));
      buffers.add(new BufferedOutputStream(Channels.newOutputStream(files.get(index))));
    }
    for (TweetSource<LabelledTweet> source : sources) {
      try (Stream<LabelledTweet> tweets = source.open()) {
        tweets.forEach(tweet -> write(tweet, buffers)); // an iterator could buffer a whole file
      }
    }
    for (OutputStream buffer : buffers) {
      buffer.flush();
    }
  }

  private static void write(LabelledTweet tweet, List<OutputStream> buffers) {
    Workers.checkInterrupt();
    if (tweet.label() != Sentiment.NEUTRAL) {
      String text = tweet.tweet().text().replace('\n', ' ').replace('\r', ' ');
      String line = (tweet.label().value() > 0 ? "+" : "-") + text + "\n";
      try {
        buffers.get(Math.floorMod(TextKey.of(text), BLOCKS)).write(line.getBytes(UTF_8));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
