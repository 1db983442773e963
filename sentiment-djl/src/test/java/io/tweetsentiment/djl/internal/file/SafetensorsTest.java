package io.tweetsentiment.djl.internal.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ai.djl.ndarray.types.Shape;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SafetensorsTest {
  @Property(seed = "7")
  void floatsComeBackExactlyAndBytesWithinHalfAStep(@ForAll @Size(12) short[] numbers)
      throws IOException {
    float[] values = new float[numbers.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = numbers[i] / 100f;
    }
    Tensor tensor = Tensor.of(new Shape(3, 4), values);
    assertThat(stored(tensor).values()).containsExactly(values);
    float[] rounded = stored(tensor.inEightBits()).values();
    for (int i = 0; i < values.length; i++) {
      float largest = 0;
      for (int column = 0; column < 4; column++) {
        largest = Math.max(largest, Math.abs(values[i / 4 * 4 + column]));
      }
      assertThat(rounded[i]).isCloseTo(values[i], within(largest / 253));
    }
  }

  @ParameterizedTest
  @CsvSource({"F32, 0000803f000020c0", "F16, 003c00c1", "BF16, 803f20c0"})
  void numbersAreLittleEndian(Tensor.Type type, String hex) throws IOException {
    ByteBuffer data = ByteBuffer.wrap(HexFormat.of().parseHex(hex));
    assertThat(stored(new Tensor(type, new Shape(2), data, null)).values())
        .containsExactly(1f, -2.5f);
  }

  @Test
  void bytesWhoseScaleOverflowsAreNotFinite() {
    Tensor scale = Tensor.of(new Shape(1), new float[] {Float.MAX_VALUE});
    ByteBuffer data = ByteBuffer.wrap(new byte[] {2});
    assertThat(new Tensor(Tensor.Type.I8, new Shape(1, 1), data, scale).isFinite()).isFalse();
  }

  private static Tensor stored(Tensor tensor) throws IOException {
    return Safetensors.read(ByteBuffer.wrap(Safetensors.write(Map.of("m", tensor)))).get("m");
  }
}
