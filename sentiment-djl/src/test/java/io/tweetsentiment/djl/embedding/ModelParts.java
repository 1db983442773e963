package io.tweetsentiment.djl.embedding;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.tweetsentiment.djl.internal.file.Archive;
import io.tweetsentiment.djl.internal.file.Json;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** A model file taken apart, so that it can be damaged and given the right checksums again. */
final class ModelParts {
  static final String MANIFEST = "manifest.json";
  static final String VOCABULARY = "vocabulary.txt";
  static final String WEIGHTS = "weights.safetensors";

  final Map<String, byte[]> entries = new LinkedHashMap<>();

  ModelParts(byte[] file) throws IOException {
    try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(file))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        entries.put(entry.getName(), zip.readAllBytes());
      }
    }
  }

  /** Edits the object at a JSON pointer in the manifest. */
  void edit(String pointer, Consumer<ObjectNode> change) throws IOException {
    entries.put(MANIFEST, edited(entries.get(MANIFEST), pointer, change));
  }

  /** Edits the object at a JSON pointer in the header of the weights. */
  void editHeader(String pointer, Consumer<ObjectNode> change) throws IOException {
    byte[] header = edited(header(), pointer, change);
    put(WEIGHTS, withHeader(header));
  }

  byte[] header() {
    return Arrays.copyOfRange(entries.get(WEIGHTS), Long.BYTES, dataStart());
  }

  /** Returns the weights under another header. */
  byte[] withHeader(byte[] header) {
    byte[] old = entries.get(WEIGHTS);
    int size = old.length - dataStart();
    return ByteBuffer.allocate(Long.BYTES + header.length + size)
        .order(LITTLE_ENDIAN)
        .putLong(header.length)
        .put(header)
        .put(old, dataStart(), size)
        .array();
  }

  String vocabulary() {
    return new String(entries.get(VOCABULARY), UTF_8);
  }

  /** Sets an entry, with its size and checksum. */
  void put(String name, byte[] bytes) throws IOException {
    entries.put(name, bytes);
    edit(
        "/entries",
        list ->
            list.putObject(name).put("bytes", bytes.length).put("sha256", Archive.sha256(bytes)));
  }

  byte[] zipped() throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(file)) {
      for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue());
      }
    }
    return file.toByteArray();
  }

  private int dataStart() {
    return Long.BYTES + ByteBuffer.wrap(entries.get(WEIGHTS)).order(LITTLE_ENDIAN).getInt();
  }

  private static byte[] edited(byte[] json, String pointer, Consumer<ObjectNode> change)
      throws IOException {
    ObjectNode root = (ObjectNode) Json.MAPPER.readTree(json);
    change.accept((ObjectNode) root.at(pointer));
    return Json.MAPPER.writeValueAsBytes(root);
  }
}
