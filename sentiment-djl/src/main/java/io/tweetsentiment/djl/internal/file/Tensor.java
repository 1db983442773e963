package io.tweetsentiment.djl.internal.file;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import ai.djl.util.Float16Utils;
import io.tweetsentiment.djl.internal.layer.Ops;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Weights outside the engine, in the form in which they are stored. Immutable. */
public final class Tensor {
  private static final int LARGEST_BYTE = 127;

  /** How numbers are stored, by the names that safetensors gives them. */
  public enum Type {
    F32(4),
    F16(2),
    BF16(2),
    /** Bytes that a scale per row turns into numbers. */
    I8(1);

    final int bytes;

    Type(int bytes) {
      this.bytes = bytes;
    }
  }

  private final Type type;
  private final Shape shape;
  private final ByteBuffer data;
  private final @Nullable Tensor rowScales;

  Tensor(Type type, Shape shape, ByteBuffer data, @Nullable Tensor rowScales) {
    this.type = type;
    this.shape = shape;
    this.data = data;
    this.rowScales = rowScales;
  }

  /** Returns a tensor of these numbers, in row-major order. */
  public static Tensor of(Shape shape, float[] values) {
    ByteBuffer data = ByteBuffer.allocate(Float.BYTES * values.length);
    data.order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().put(values);
    return new Tensor(Type.F32, shape, data, null);
  }

  /** Returns a copy of an array of the engine. */
  public static Tensor of(NDArray array) {
    return of(array.getShape(), array.toFloatArray());
  }

  /** Returns the shape. */
  public Shape shape() {
    return shape;
  }

  /** Returns the numbers, in row-major order. */
  public float[] values() {
    float[] values = new float[Math.toIntExact(shape.size())];
    decode(FloatBuffer.wrap(values));
    return values;
  }

  /** Returns a copy in the engine. */
  public NDArray toArray(NDManager manager) {
    return Ops.create(manager, shape, DataType.FLOAT32, buffer -> decode(buffer.asFloatBuffer()));
  }

  /** Returns a matrix in 8 bits, each row scaled so that its largest magnitude is 127. */
  public Tensor inEightBits() {
    float[] values = values();
    float[] scales = new float[(int) shape.get(0)];
    byte[] bytes = new byte[values.length];
    int width = values.length / scales.length;
    for (int row = 0; row < scales.length; row++) {
      for (int i = row * width; i < (row + 1) * width; i++) {
        scales[row] = Math.max(scales[row], Math.abs(values[i]) / LARGEST_BYTE);
      }
      for (int i = row * width; i < (row + 1) * width && scales[row] > 0; i++) {
        bytes[i] = (byte) Math.round(values[i] / scales[row]);
      }
    }
    return new Tensor(Type.I8, shape, ByteBuffer.wrap(bytes), of(new Shape(scales.length), scales));
  }

  /** Returns whether no number is NaN or infinite. */
  public boolean isFinite() {
    float factor = rowScales == null ? 1 : Byte.MIN_VALUE;
    for (float value : Objects.requireNonNullElse(rowScales, this).values()) {
      if (!Float.isFinite(factor * value)) {
        return false;
      }
    }
    return true;
  }

  Type type() {
    return type;
  }

  ByteBuffer data() {
    return data.duplicate().order(ByteOrder.LITTLE_ENDIAN);
  }

  @Nullable Tensor rowScales() {
    return rowScales;
  }

  private void decode(FloatBuffer out) {
    ByteBuffer in = data();
    switch (type) {
      case F32 -> out.put(in.asFloatBuffer());
      case F16 -> {
        while (in.hasRemaining()) {
          out.put(Float16Utils.halfToFloat(in.getShort()));
        }
      }
      case BF16 -> {
        while (in.hasRemaining()) {
          out.put(Float.intBitsToFloat(in.getShort() << Short.SIZE));
        }
      }
      case I8 -> decodeRows(in, Objects.requireNonNull(rowScales).values(), out);
    }
  }

  private static void decodeRows(ByteBuffer in, float[] scales, FloatBuffer out) {
    byte[] bytes = new byte[in.remaining() / scales.length];
    float[] row = new float[bytes.length];
    for (float scale : scales) {
      in.get(bytes);
      for (int i = 0; i < row.length; i++) {
        row[i] = bytes[i] * scale;
      }
      out.put(row);
    }
  }
}
