package io.tweetsentiment.djl.internal.file;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.tweetsentiment.api.internal.WholeFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.LocalDateTime;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * The container of models and checkpoints: a zip whose first entry, {@code manifest.json}, holds a
 * format version and the size and SHA-256 of each further entry.
 *
 * @param manifest the manifest's own fields
 * @param entries the further entries, by name
 */
public record Archive(ObjectNode manifest, Map<String, byte[]> entries) {
  /** The newest format that this release reads, and the one that it writes. */
  public static final int FORMAT_VERSION = 1;

  private static final String MANIFEST = "manifest.json";
  private static final int LARGEST_MANIFEST = 1 << 20;
  private static final int LARGEST_ENTRY = 2_000_000_000;

  /** Writes the file, which is always whole, old or new. */
  public void write(Path file) throws IOException {
    byte[] json = fullManifest();
    if (json.length > LARGEST_MANIFEST) {
      throw new IOException(
          "Cannot write %s: its manifest would pass 1 MiB. Train from fewer, larger files."
              .formatted(file));
    }
    WholeFile.write(
        file,
        out -> {
          try (ZipOutputStream zip = new ZipOutputStream(out)) {
            put(zip, MANIFEST, json);
            zip.setLevel(Deflater.NO_COMPRESSION); // weights barely shrink, and would load slower
            for (Map.Entry<String, byte[]> entry : new TreeMap<>(entries).entrySet()) {
              put(zip, entry.getKey(), entry.getValue());
            }
          }
        });
  }

  /**
   * Reads and verifies an archive, in memory bounded by its own size. The stream stays open.
   *
   * @throws IOException whose message is the cause, as a clause
   */
  public static Archive read(InputStream stream) throws IOException {
    try (ZipReader zip = new ZipReader(stream)) {
      if (!MANIFEST.equals(zip.next())
          || !(Json.MAPPER.readTree(zip.content(LARGEST_MANIFEST)) instanceof ObjectNode json)) {
        throw new IOException("it does not start with " + MANIFEST);
      }
      int version = json.path("formatVersion").intValue();
      if (version > FORMAT_VERSION) {
        throw new NewerFormatException(version);
      }
      if (version < 1) {
        throw new IOException("its manifest has no format version");
      }
      Map<String, byte[]> entries = readEntries(zip, json.path("entries"));
      return new Archive(json.remove(List.of("formatVersion", "entries")), entries);
    }
  }

  /** Returns an entry that must be there. */
  public byte[] entry(String name) throws IOException {
    byte[] bytes = entries.get(name);
    if (bytes == null) {
      throw new IOException("it lacks " + name);
    }
    return bytes;
  }

  /** Returns the SHA-256 of some bytes, in hexadecimal. */
  public static String sha256(byte[] bytes) {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("Every JDK has SHA-256.", e);
    }
  }

  private static Map<String, byte[]> readEntries(ZipReader zip, JsonNode listed)
      throws IOException {
    Map<String, byte[]> entries = new TreeMap<>();
    for (String name = zip.next(); name != null; name = zip.next()) {
      if (!listed.has(name) || entries.containsKey(name)) {
        throw new IOException("it has an entry that its manifest does not list");
      }
      long size = listed.path(name).path("bytes").longValue();
      byte[] bytes = zip.content(Math.min(size, LARGEST_ENTRY));
      if (bytes.length != size
          || !sha256(bytes).equals(listed.path(name).path("sha256").asText())) {
        throw new IOException("the size or checksum of " + name + " is wrong");
      }
      entries.put(name, bytes);
    }
    return entries;
  }

  private byte[] fullManifest() throws IOException {
    ObjectNode json = Json.MAPPER.createObjectNode().put("formatVersion", FORMAT_VERSION);
    json.setAll(manifest);
    ObjectNode listed = json.putObject("entries");
    new TreeMap<>(entries)
        .forEach(
            (name, b) -> listed.putObject(name).put("bytes", b.length).put("sha256", sha256(b)));
    return Json.MAPPER.writeValueAsBytes(json);
  }

  private static void put(ZipOutputStream zip, String name, byte[] bytes) throws IOException {
    ZipEntry entry = new ZipEntry(name);
    entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0)); // one model is always the same bytes
    zip.putNextEntry(entry);
    zip.write(bytes);
    zip.closeEntry();
  }

  /** An archive that is whole, but from a later release. */
  public static final class NewerFormatException extends IOException {
    private static final long serialVersionUID = 1;

    NewerFormatException(int version) {
      super(
          "its format is version %s, and this release reads up to %s"
              .formatted(version, FORMAT_VERSION));
    }
  }
}
