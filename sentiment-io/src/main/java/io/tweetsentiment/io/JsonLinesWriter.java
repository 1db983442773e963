package io.tweetsentiment.io;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.Writer;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One JSON object a line. */
final class JsonLinesWriter implements RecordWriter {
  private final JsonGenerator json;

  JsonLinesWriter(Writer out) throws IOException {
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

  /** JSON lets the control characters above ASCII through, and some terminals obey them. */
  private void writeText(String text) throws IOException {
    boolean risky = false;
    for (int i = 0; i < text.length(); i++) {
      risky = risky || (text.charAt(i) >= 0x80 && text.charAt(i) < 0xA0);
    }
    json.setHighestNonEscapedChar(risky ? 0x7F : 0).writeString(text);
  }

  private void writeValue(@Nullable Object value) throws IOException {
    if (value instanceof String text) {
      writeText(text);
    } else if (value instanceof Double number && Double.isFinite(number)) {
      json.writeNumber(Cells.fixed(number, Cells.DECIMALS));
    } else if (value == null || value instanceof Double) {
      json.writeNull();
    } else if (value instanceof Json kept) {
      json.writeRawValue(kept.source());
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
