package io.tweetsentiment.io;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.filter.FilteringParserDelegate;
import com.fasterxml.jackson.core.filter.JsonPointerBasedFilter;
import com.fasterxml.jackson.core.filter.TokenFilter;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A JSON value other than a string, kept as its source so that it is written out unchanged. */
record Json(String source) {
  static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
          .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .build();
  private static final Json NULL = new Json("null");

  /** Reads the parser's current value, as a string or a {@code Json}. */
  static Object read(JsonParser parser) throws IOException {
    if (parser.hasToken(JsonToken.VALUE_STRING)) {
      return parser.getText();
    }
    if (parser.currentToken().isScalarValue()) {
      // Python writes a missing value as NaN, which JSON lacks.
      return parser.isNaN() ? NULL : new Json(parser.getText());
    }
    StringWriter source = new StringWriter();
    try (JsonGenerator copy = FACTORY.createGenerator(source)) {
      copy.copyCurrentStructure(parser);
    }
    return new Json(source.toString());
  }

  boolean isStructure() {
    return source.startsWith("{") || source.startsWith("[");
  }

  /** Puts this object's fields before those that are there. */
  void addFieldsTo(List<String> names, List<Object> values) throws IOException {
    try (JsonParser parser = FACTORY.createParser(source)) {
      parser.nextToken();
      for (int i = 0; parser.nextFieldName() != null; i++) {
        names.add(i, parser.currentName());
        parser.nextToken();
        values.add(i, read(parser));
      }
    }
  }

  /** Returns the value at a JSON Pointer as text, or null if there is none. */
  @Nullable String at(String pointer) {
    try (JsonParser parser =
        new FilteringParserDelegate(
            FACTORY.createParser(source),
            new JsonPointerBasedFilter(pointer),
            TokenFilter.Inclusion.ONLY_INCLUDE_ALL,
            false)) {
      return parser.nextToken() == null ? null : read(parser).toString();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the value as a table's cell, in which null is empty. */
  @Override
  public String toString() {
    return equals(NULL) ? "" : source;
  }
}
