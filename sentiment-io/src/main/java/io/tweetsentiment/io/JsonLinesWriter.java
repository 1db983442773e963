package io.tweetsentiment.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One JSON object a line. */
final class JsonLinesWriter implements RecordWriter {
  private final JsonGenerator json;

  JsonLinesWriter(OutputStream out) throws IOException {
    json = Json.FACTORY.createGenerator(out).setRootValueSeparator(null);
  }

  @Override
  public void write(Map<String, ?> record) throws IOException {
    writeValue(record);
    json.writeRaw('\n');
  }

  @Override
  public void flush() throws IOException {
    json.flush();
  }

  /** JSON lets the control characters U+0080 to U+009F through, and some terminals obey them. */
  private void writeText(String text) throws IOException {
    byte[] bytes = text.getBytes(UTF_8);
    for (int i = 0; i < bytes.length; i++) {
      if (bytes[i] == (byte) 0xC2 && bytes[i + 1] < (byte) 0xA0) {
        json.setHighestNonEscapedChar(0x7F).writeString(text);
        return;
      }
    }
    json.writeUTF8String(bytes, 0, bytes.length);
  }

  private void writeValue(@Nullable Object value) throws IOException {
    if (value instanceof String text) {
      writeText(text);
    } else if (value instanceof Double number && Double.isFinite(number)) {
      json.writeNumber(Cells.fixed(number, Cells.DECIMALS));
    } else if (value == null || value instanceof Double) {
      json.writeNull();
    } else if (value instanceof Json kept) {
      // Recoding replaces half an emoji, as X leaves where it cuts a text, which Jackson refuses.
      json.writeRawValue(new String(kept.source().getBytes(UTF_8), UTF_8));
    } else if (value instanceof Number || value instanceof Boolean) {
      json.writeRawValue(value.toString());
    } else if (value instanceof Map<?, ?> fields) {
      json.writeStartObject();
      for (Map.Entry<?, ?> field : fields.entrySet()) {
        json.writeFieldName(field.getKey().toString());
        writeValue(field.getValue());
      }
      json.writeEndObject();
    } else if (value instanceof Collection<?> elements) {
      json.writeStartArray();
      for (Object element : elements) {
        writeValue(element);
      }
      json.writeEndArray();
    } else {
      json.writeString(value.toString());
    }
  }
}
