package io.tweetsentiment.djl.vectors;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.api.TweetSource;
import io.tweetsentiment.djl.internal.text.WordCounts;
import io.tweetsentiment.preprocess.Normalizer;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * Tweets tokenized once into a temporary file of word numbers, which many threads read in blocks,
 * in any order. A tweet that straddles two blocks is read as two.
 */
final class Corpus implements Closeable {
  /** Words in a block: about a hundred tweets, so that shuffling blocks mixes a sorted source. */
  static final int BLOCK = 2048;

  static final int END_OF_TWEET = -1;

  private static final int RARE = -2;
  private static final int MOST_WORDS = 1_000_000;

  private final FileChannel file;
  private final CRC32 checksum = new CRC32();
  private List<WordCounts.Entry> vocabulary = List.of();
  private int[] ranks = {};
  private int blocks;

  Corpus() throws IOException {
    file = FileChannel.open(Files.createTempFile("tweets", ".ids"), READ, WRITE, DELETE_ON_CLOSE);
  }

  /** Reads the tweets, once, and keeps the words that come at least {@code minCount} times. */
  void fill(TweetSource<Tweet> source, Normalizer normalizer, int minCount) throws IOException {
    WordCounts counts = new WordCounts(MOST_WORDS);
    ByteBuffer block = ByteBuffer.allocate(BLOCK * Integer.BYTES);
    try (Stream<Tweet> stream = source.open()) {
      // Not an iterator: over a flatMap it would hold a whole file's tweets at once.
      stream.sequential().forEachOrdered(tweet -> put(normalizer.words(tweet), counts, block));
      while (block.position() > 0) {
        put(END_OF_TWEET, block);
      }
    } catch (UncheckedIOException e) {
      if (e.getCause() instanceof ClosedByInterruptException interruption) {
        throw interruption;
      }
      throw e;
    }
    vocabulary = counts.atLeast(minCount);
    ranks = new int[counts.ids()];
    Arrays.fill(ranks, RARE);
    for (int rank = 0; rank < vocabulary.size(); rank++) {
      ranks[vocabulary.get(rank).id()] = rank;
    }
  }

  /** Returns the words, most frequent first. A word's place in this list is its rank. */
  List<String> words() {
    return vocabulary.stream().map(WordCounts.Entry::word).toList();
  }

  long[] counts() {
    return vocabulary.stream().mapToLong(WordCounts.Entry::count).toArray();
  }

  int blocks() {
    return blocks;
  }

  /** Returns a checksum of the sequence of words. */
  long checksum() {
    return checksum.getValue();
  }

  /** Returns a block as ranks and {@link #END_OF_TWEET}s, without the rare words. */
  int[] read(int block) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(BLOCK * Integer.BYTES);
    while (bytes.hasRemaining()) {
      if (file.read(bytes, (long) block * bytes.capacity() + bytes.position()) < 0) {
        throw new EOFException("The temporary file of tokens was cut short.");
      }
    }
    int[] words = new int[BLOCK];
    int length = 0;
    for (bytes.flip(); bytes.hasRemaining(); ) {
      int id = bytes.getInt();
      int rank = id == END_OF_TWEET ? id : ranks[id];
      if (rank != RARE) {
        words[length++] = rank;
      }
    }
    return Arrays.copyOf(words, length);
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  private void put(List<String> tweet, WordCounts counts, ByteBuffer block) {
    for (String word : tweet) {
      put(counts.add(word), block);
    }
    put(END_OF_TWEET, block);
  }

  private void put(int id, ByteBuffer block) {
    if (block.putInt(id).hasRemaining()) {
      return;
    }
    checksum.update(block.flip());
    try {
      for (block.flip(); block.hasRemaining(); ) {
        file.write(block);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(
          "Cannot write the tokens to the temporary folder (java.io.tmpdir): " + e.getMessage(), e);
    }
    block.clear();
    blocks++;
  }
}
