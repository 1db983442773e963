package io.tweetsentiment.djl.vectors;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/**
 * Reads lines of a word and its numbers. word2vec and fastText put the counts of rows and of
 * numbers on a line before them; GloVe does not. A word is all that precedes a row's numbers, since
 * a few of GloVe's have spaces.
 */
final class VectorReader {
  private static final int LONGEST_QUOTE = 40;

  private final Path file;
  private final Predicate<String> keep;
  private final Fields fields = new Fields();
  private final Map<String, float[]> kept = new LinkedHashMap<>();
  private long lineNumber;
  private long rows;
  private long promisedRows = -1;
  private int dimension;

  private VectorReader(Path file, Predicate<String> keep) {
    this.file = file;
    this.keep = keep;
  }

  static WordVectors read(Path file, Predicate<String> keep) throws IOException {
    if (!Files.exists(file) || Files.isDirectory(file)) {
      throw new IOException(file + ": there is no such file of word vectors.");
    }
    try {
      return new VectorReader(file, keep).unpack();
    } catch (CharacterCodingException e) {
      throw new IOException(
          file
              + ": this is not UTF-8 text. Use the text format, not the binary one; the name of a"
              + " compressed file must end in .gz or .zip.",
          e);
    } catch (ZipException | EOFException e) {
      throw new IOException(
          file + ": the archive is damaged or incomplete (" + e.getMessage() + "). Get it again.",
          e);
    }
  }

  static boolean hasExtension(Path file, String extension) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
  }

  private WordVectors unpack() throws IOException {
    if (hasExtension(file, ".zip")) {
      try (ZipFile zip = new ZipFile(file.toFile())) {
        return readAll(zip.getInputStream(onlyEntry(zip)));
      }
    }
    try (InputStream in = Files.newInputStream(file)) {
      return readAll(hasExtension(file, ".gz") ? new GZIPInputStream(in, 1 << 16) : in);
    }
  }

  private ZipEntry onlyEntry(ZipFile zip) throws IOException {
    List<String> names =
        zip.stream()
            .map(ZipEntry::getName)
            .filter(name -> !name.endsWith("/") && !name.startsWith("__MACOSX/"))
            .toList();
    if (names.size() != 1) {
      throw new IOException(
          "%s: the archive must hold one file, but holds %s. Unpack the one to use."
              .formatted(file, names.stream().limit(10).map(VectorReader::quote).toList()));
    }
    return zip.getEntry(names.get(0));
  }

  private WordVectors readAll(InputStream in) throws IOException {
    try (BufferedReader lines = new BufferedReader(new InputStreamReader(in, UTF_8.newDecoder()))) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        lineNumber++;
        fields.split(lineNumber == 1 && line.startsWith("\uFEFF") ? line.substring(1) : line);
        if (fields.count() > 0 && (dimension > 0 || !readHeader())) {
          readRow();
        }
      }
    }
    if (dimension == 0) {
      throw new IOException(file + ": the file is empty. It should have a word on each line.");
    }
    if (rows < promisedRows) {
      throw malformed(
          "the file ends after %s of the %s rows that its header promises. Get the whole file, or"
                  .formatted(rows, promisedRows)
              + " correct the header.");
    }
    return new WordVectors(dimension, kept);
  }

  /** Takes the dimension from the first line, and tells whether that line is a header. */
  private boolean readHeader() throws IOException {
    if (fields.count() == 2 && fields.first(2).matches("\\d{1,18}[ \t]+[1-9]\\d{0,8}")) {
      promisedRows = Long.parseLong(fields.get(0));
      dimension = Integer.parseInt(fields.get(1));
      return true;
    }
    int wordFields = 1;
    while (wordFields < fields.count() && !fields.isNumber(wordFields)) {
      wordFields++;
    }
    dimension = fields.count() - wordFields;
    if (dimension == 0) {
      throw malformed(
          "expected a word and then numbers such as 0.25, separated by spaces, but found "
              + quote(fields.first(fields.count()))
              + ".");
    }
    return false;
  }

  private void readRow() throws IOException {
    int wordFields = fields.count() - dimension;
    if (wordFields < 1 || fields.anyNumber(1, wordFields)) {
      throw malformed(
          "expected %s numbers after the word, as the first line has it, but %s has %s."
              .formatted(dimension, quote(fields.get(0)), fields.count() - 1));
    }
    rows++;
    String word = fields.first(wordFields);
    if (keep.test(word) && !kept.containsKey(word)) {
      float[] row = new float[dimension];
      for (int i = 0; i < dimension; i++) {
        row[i] = parse(fields.get(wordFields + i));
      }
      kept.put(word, row);
    }
  }

  private float parse(String field) throws IOException {
    float number;
    try {
      number = Float.parseFloat(field);
    } catch (NumberFormatException e) {
      number = Float.NaN;
    }
    if (!Float.isFinite(number)) {
      throw malformed(quote(field) + " is not a finite number such as 0.25.");
    }
    return number;
  }

  private IOException malformed(String cause) {
    return new IOException(file + ", line " + lineNumber + ": " + cause);
  }

  private static String quote(String text) {
    String start = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
    return '"' + start.replaceAll("\\p{Cc}", " ") + '"';
  }
}
