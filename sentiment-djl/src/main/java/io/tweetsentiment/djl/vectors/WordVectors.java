package io.tweetsentiment.djl.vectors;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tweetsentiment.api.internal.WholeFile;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.zip.GZIPOutputStream;

/** Words, each with a vector of the same length. Immutable and thread-safe. */
public final class WordVectors {
  private final int dimension;
  private final Map<String, float[]> rows;
  private final List<String> words;

  /** Takes over the map, whose order is that of the words, and its arrays. */
  WordVectors(int dimension, Map<String, float[]> rows) {
    this.dimension = dimension;
    this.rows = rows;
    this.words = List.copyOf(rows.keySet());
  }

  /**
   * Reads a text file of GloVe, word2vec or fastText. The file is streamed, so only the rows that
   * are kept take memory.
   *
   * @param file UTF-8 text; compressed if the name ends in {@code .gz} or {@code .zip}
   * @param keep asked once for each row's word, in file order. The numbers of other rows are
   *     counted but not parsed. Of two kept rows with the same word, the first wins.
   * @throws IOException if the file cannot be read or is malformed, naming the line and the cause
   */
  public static WordVectors read(Path file, Predicate<String> keep) throws IOException {
    return VectorReader.read(file, keep);
  }

  /**
   * Copies words and their rows. List the most frequent words first, as readers of a file expect.
   *
   * @throws IllegalArgumentException unless there is at least one word, the words are distinct and
   *     fit a line of the text format, and each has a row of finite numbers as long as the others
   */
  public static WordVectors of(List<String> words, float[][] rows) {
    if (words.size() != rows.length || rows.length == 0 || rows[0].length == 0) {
      throw new IllegalArgumentException(
          "There are %s words and %s rows. Give at least one word, and a row of numbers for each."
              .formatted(words.size(), rows.length));
    }
    Map<String, float[]> copies = new LinkedHashMap<>();
    for (String word : words) {
      float[] row = rows[copies.size()].clone();
      require(Fields.isWord(word), word, "could not be read back from a text file.");
      require(row.length == rows[0].length, word, "has a row of another length than the first.");
      require(Rows.isWithin(row, Float.MAX_VALUE), word, "has a number that is not finite.");
      require(copies.put(word, row) == null, word, "is listed twice.");
    }
    return new WordVectors(rows[0].length, copies);
  }

  /** Returns the length of each vector. */
  public int dimension() {
    return dimension;
  }

  /** Returns the words in the order they were read or given; if learned, most frequent first. */
  public List<String> words() {
    return words;
  }

  /** Returns a copy of a word's vector. Letter case matters. */
  public Optional<float[]> vector(String word) {
    return Optional.ofNullable(rows.get(word)).map(float[]::clone);
  }

  /**
   * Writes word2vec's text format, in the order of {@link #words}, and gzipped if the name ends in
   * {@code .gz}. Numbers read back exactly. A failure leaves an existing file as it was.
   */
  public void write(Path file) throws IOException {
    if (VectorReader.hasExtension(file, ".zip")) {
      throw new IOException("Cannot write " + file + " as a zip archive. Use .gz or .txt.");
    }
    boolean gzip = VectorReader.hasExtension(file, ".gz");
    WholeFile.write(file, out -> writeTo(gzip ? new GZIPOutputStream(out, 1 << 16) : out));
  }

  private void writeTo(OutputStream out) throws IOException {
    try (Writer writer = new OutputStreamWriter(out, UTF_8)) {
      writer.write(words.size() + " " + dimension + "\n");
      StringBuilder line = new StringBuilder();
      for (Map.Entry<String, float[]> row : rows.entrySet()) {
        line.setLength(0);
        line.append(row.getKey());
        for (float number : row.getValue()) {
          line.append(' ').append(number);
        }
        writer.append(line.append('\n'));
      }
    }
  }

  private static void require(boolean condition, String word, String problem) {
    if (!condition) {
      throw new IllegalArgumentException("The word \"" + word + "\" " + problem);
    }
  }
}
