package io.tweetsentiment.djl.internal.file;

import ai.djl.ndarray.types.Shape;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The safetensors format: the length of a JSON header, the header, then the data. Every size is
 * checked here, because DJL's decoder trusts them. An 8-bit matrix {@code m} has its row scales in
 * {@code m.scale}.
 */
public final class Safetensors {
  private static final String SCALE = ".scale";
  private static final int LONGEST_HEADER = 1 << 20;

  private Safetensors() {}

  /** Returns the bytes of a file with these tensors. */
  public static byte[] write(Map<String, Tensor> tensors) throws IOException {
    Map<String, Tensor> all = new TreeMap<>(tensors);
    tensors.forEach(
        (name, tensor) -> {
          if (tensor.rowScales() != null) {
            all.put(name + SCALE, tensor.rowScales());
          }
        });
    ObjectNode header = Json.MAPPER.createObjectNode();
    int end = 0;
    for (Map.Entry<String, Tensor> entry : all.entrySet()) {
      Tensor tensor = entry.getValue();
      int start = end;
      end = Math.addExact(start, tensor.data().remaining());
      ObjectNode node = header.putObject(entry.getKey()).put("dtype", tensor.type().name());
      node.putPOJO("shape", tensor.shape().getShape());
      node.putArray("data_offsets").add(start).add(end);
    }
    byte[] json = Json.MAPPER.writeValueAsBytes(header);
    ByteBuffer out = ByteBuffer.allocate(Math.addExact(Long.BYTES + json.length, end));
    out.order(ByteOrder.LITTLE_ENDIAN).putLong(json.length).put(json);
    all.values().forEach(tensor -> out.put(tensor.data()));
    return out.array();
  }

  /**
   * Returns the tensors as views of the bytes, less those of types that are never weights.
   *
   * @throws IOException if the header is malformed or disagrees with the data
   */
  public static Map<String, Tensor> read(ByteBuffer file) throws IOException {
    ByteBuffer in = file.slice().order(ByteOrder.LITTLE_ENDIAN);
    long length = in.remaining() < Long.BYTES ? -1 : in.getLong();
    if (length < 2 || length > Math.min(LONGEST_HEADER, in.remaining())) {
      throw new IOException("the weights do not start with a safetensors header");
    }
    byte[] json = new byte[(int) length];
    in.get(json);
    Map<String, Tensor> tensors = new TreeMap<>();
    for (Map.Entry<String, JsonNode> entry : Json.MAPPER.readTree(json).properties()) {
      for (Tensor.Type type : Tensor.Type.values()) {
        if (type.name().equals(entry.getValue().path("dtype").asText())) {
          tensors.put(entry.getKey(), tensor(entry.getKey(), type, entry.getValue(), in.slice()));
        }
      }
    }
    // Tensors that shared their bytes could fill far more memory than the file's size.
    if (tensors.values().stream().mapToLong(t -> t.data().remaining()).sum() > in.remaining()) {
      throw new IOException("its tensors overlap");
    }
    for (String name : List.copyOf(tensors.keySet())) {
      Tensor tensor = tensors.get(name);
      if (tensor != null && tensor.type() == Tensor.Type.I8) {
        tensors.put(name, scaled(name, tensor, tensors.remove(name + SCALE)));
      }
    }
    return tensors;
  }

  private static Tensor tensor(String name, Tensor.Type type, JsonNode node, ByteBuffer data)
      throws IOException {
    long[] shape = new long[node.path("shape").size()];
    Arrays.setAll(shape, axis -> node.path("shape").path(axis).asLong());
    long start = node.path("data_offsets").path(0).asLong(-1);
    long end = node.path("data_offsets").path(1).asLong(-1);
    double bytes = type.bytes; // a double cannot wrap around to a plausible size
    for (long size : shape) {
      bytes *= size > 0 ? size : Double.NaN;
    }
    if (start < 0 || end < start || end > data.remaining() || bytes != (double) (end - start)) {
      throw new IOException("the size of tensor " + name + " disagrees with its data");
    }
    return new Tensor(type, new Shape(shape), data.slice((int) start, (int) (end - start)), null);
  }

  private static Tensor scaled(String name, Tensor bytes, @Nullable Tensor scales)
      throws IOException {
    if (scales == null
        || scales.type() != Tensor.Type.F32
        || bytes.shape().dimension() != 2
        || !scales.shape().equals(bytes.shape().slice(0, 1))) {
      throw new IOException("the 8-bit tensor " + name + " lacks a scale per row");
    }
    return new Tensor(Tensor.Type.I8, bytes.shape(), bytes.data(), scales);
  }
}
