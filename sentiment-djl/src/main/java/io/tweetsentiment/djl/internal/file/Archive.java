package io.tweetsentiment.djl.internal.file;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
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
  private static final int LARGEST_MANIFEST = 8 << 20;
  private static final int LARGEST_FILE = 2_000_000_000;
  private static final int GREATEST_INFLATION = 20;
  private static final int END_RECORD_SIZE = 22;
  private static final int END_RECORD_SIGNATURE = 0x06054b50;
  private static final byte[] ZIP_SIGNATURE = {'P', 'K', 3, 4};

  /** Writes beside the file and renames, so that the file is always whole, old or new. */
  public void write(Path file) throws IOException {
    Path temporary = file.resolveSibling("." + file.getFileName() + "." + UUID.randomUUID());
    try {
      try (FileChannel channel =
              FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
          ZipOutputStream zip =
              new ZipOutputStream(new BufferedOutputStream(Channels.newOutputStream(channel)))) {
        put(zip, MANIFEST, fullManifest());
        zip.setLevel(Deflater.NO_COMPRESSION); // weights barely shrink, and would load slower
        for (Map.Entry<String, byte[]> entry : new TreeMap<>(entries).entrySet()) {
          put(zip, entry.getKey(), entry.getValue());
        }
        zip.finish();
        zip.flush();
        channel.force(true);
      }
      Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(temporary);
    }
  }

  /**
   * Reads and verifies an archive, in memory bounded by its own size.
   *
   * @throws IOException whose message is the cause, as a clause
   */
  public static Archive read(InputStream stream) throws IOException {
    BufferedInputStream in = new BufferedInputStream(stream);
    in.mark(ZIP_SIGNATURE.length);
    if (!Arrays.equals(in.readNBytes(ZIP_SIGNATURE.length), ZIP_SIGNATURE)) {
      throw new IOException("it is not a zip file");
    }
    in.reset();
    byte[] file = in.readNBytes(LARGEST_FILE);
    ByteBuffer bytes = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
    if (file.length < END_RECORD_SIZE
        || bytes.getInt(file.length - END_RECORD_SIZE) != END_RECORD_SIGNATURE) {
      throw new IOException("it is cut short");
    }
    try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(file))) {
      ZipEntry first = zip.getNextEntry();
      if (first == null
          || !first.getName().equals(MANIFEST)
          || !(Json.MAPPER.readTree(zip.readNBytes(LARGEST_MANIFEST)) instanceof ObjectNode json)) {
        throw new IOException("it does not start with " + MANIFEST);
      }
      int version = json.path("formatVersion").asInt();
      if (version > FORMAT_VERSION) {
        throw new NewerFormatException(version);
      }
      if (version < 1 || zip.read() >= 0) {
        throw new IOException("its manifest is malformed");
      }
      long budget =
          Math.min(LARGEST_FILE, LARGEST_MANIFEST + (long) GREATEST_INFLATION * file.length);
      Map<String, byte[]> entries = readEntries(zip, json.path("entries"), budget);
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

  private static Map<String, byte[]> readEntries(ZipInputStream zip, JsonNode listed, long budget)
      throws IOException {
    Map<String, byte[]> entries = new TreeMap<>();
    long left = budget;
    for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
      JsonNode expected = listed.path(entry.getName());
      long size = expected.path("bytes").asLong(-1);
      if (size < 0 || size > left) {
        throw new IOException("an entry is not in the manifest, or is too large for the file");
      }
      left -= size;
      byte[] bytes = new byte[(int) size];
      if (zip.readNBytes(bytes, 0, bytes.length) < size
          || zip.read() >= 0
          || !sha256(bytes).equals(expected.path("sha256").asText())) {
        throw new IOException("the checksum of " + entry.getName() + " is wrong");
      }
      entries.put(entry.getName(), bytes);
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
