package io.tweetsentiment.io;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * JSON Lines, arrays, and the envelopes in which X sends tweets. A file with a value on each line
 * is parsed a line at a time, so that a broken line can be skipped; any other, as one stream.
 */
final class JsonRowParser implements RowParser {
  private static final Pattern OPENING =
      Pattern.compile(
          "\\s*(window\\.YTD\\.|(\\[\\s*)?\\{\\s*(\"[^\"\\n]*\"\\s*:|$)|\\[\\s*]?\\s*$)");
  private static final Set<String> ENVELOPES =
      Set.of("data", "statuses", "tweet", "tweets", "results");

  private final Lines lines;
  private final ReadOptions options;
  private final boolean byLine;
  private final Map<List<String>, Header> headers = new HashMap<>();
  private JsonParser parser;

  /** The archive is a script, so a semicolon may follow its one array. */
  private final boolean archive;

  private boolean ended;

  JsonRowParser(Lines lines, String head, ReadOptions options) throws IOException {
    this.lines = lines;
    this.options = options;
    this.byLine = hasObjectPerLine(head);
    this.archive = head.stripLeading().startsWith("window.");
    if (archive) {
      lines.rest().skip(head.indexOf('=') + 1L);
    }
    this.parser = byLine ? Json.FACTORY.createParser("") : Json.FACTORY.createParser(lines.rest());
  }

  static boolean opens(String head) {
    return OPENING.matcher(head).lookingAt();
  }

  /** A first line too long to see the end of may be a whole export, which must be streamed. */
  private static boolean hasObjectPerLine(String head) {
    List<String> top = head.stripLeading().lines().limit(2).toList();
    String first = top.get(0).strip();
    boolean complete = top.size() > 1 || head.endsWith("\n");
    boolean nextOpens = top.size() > 1 && top.get(1).startsWith("{") && !first.endsWith("[");
    return first.startsWith("{") && complete && (first.endsWith("}") || nextOpens);
  }

  @Override
  public @Nullable Row next() throws IOException {
    try {
      while (!ended && advance()) {
        Row row = readValue();
        ended =
            archive && parser.hasToken(JsonToken.END_ARRAY) && parser.getParsingContext().inRoot();
        if (row != null) {
          return row;
        }
      }
      return null;
    } catch (JsonProcessingException e) {
      String problem =
          "not valid JSON (" + e.getOriginalMessage().split("[:(\n]", 2)[0].strip() + ").";
      if (!byLine) {
        long line = parser.currentLocation().getLineNr();
        throw new TweetFileException(TweetFileException.place(lines.file(), line), problem);
      }
      parser = Json.FACTORY.createParser("");
      throw lines.invalid(problem);
    }
  }

  @Override
  public @Nullable Header header() {
    return null;
  }

  private boolean advance() throws IOException {
    while (parser.nextToken() == null) {
      parser.close();
      String line = byLine ? lines.nextRecord() : null;
      if (line == null) {
        return false;
      }
      parser = Json.FACTORY.createParser(line);
    }
    if (!byLine) {
      lines.startRecord(parser.currentTokenLocation().getLineNr());
    }
    return true;
  }

  /** Returns the row that starts at the current token, or null if none does. */
  private @Nullable Row readValue() throws IOException {
    switch (parser.currentToken()) {
      case START_OBJECT -> {
        return readObject();
      }
      case FIELD_NAME -> {
        // What follows the tweets in an envelope, such as "includes" and "meta".
        String name = parser.currentName();
        if (parser.nextToken() == JsonToken.VALUE_STRING && name.equalsIgnoreCase("text")) {
          throw lines.invalid(
              "a text follows a list of tweets. If it is the tweet, give --text-column text.");
        }
        parser.skipChildren();
        return null;
      }
      case VALUE_STRING -> {
        return row(List.of("text"), List.of(parser.getText()));
      }
      case START_ARRAY, END_ARRAY, END_OBJECT -> {
        return null;
      }
      default -> throw lines.invalid("expected a JSON object with a tweet's text.");
    }
  }

  private @Nullable Row readObject() throws IOException {
    List<String> names = new ArrayList<>();
    List<Object> cells = new ArrayList<>();
    for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
      if (parser.nextToken() == JsonToken.START_ARRAY && isEnvelope(name, names)) {
        return null;
      }
      names.add(name);
      cells.add(Json.read(parser));
    }
    unwrap(names, cells);
    // The X API answers a search that found nothing with "meta" alone.
    return names.equals(List.of("meta")) ? null : row(names, cells);
  }

  /** Replaces an envelope around one tweet by that tweet's fields. */
  private void unwrap(List<String> names, List<Object> cells) throws IOException {
    for (int i = 0; i < names.size(); i++) {
      if (cells.get(i) instanceof Json json
          && json.source().startsWith("{")
          && ENVELOPES.contains(names.get(i))) {
        String envelope = names.remove(i);
        cells.remove(i);
        if (isEnvelope(envelope, names)) {
          json.addFieldsTo(names, cells);
        } else {
          names.add(i, envelope);
          cells.add(i, json);
        }
        return;
      }
    }
  }

  /** Naming the text "text", or by a path from here, says that this object is the record. */
  private boolean isEnvelope(String name, List<String> before) {
    String text = options.column(Role.TEXT);
    return ENVELOPES.contains(name)
        && !header(before).has(Role.TEXT)
        && (text == null || !(text.equals("text") || text.startsWith(name + ".")));
  }

  private Row row(List<String> names, List<Object> cells) {
    cells.forEach(cell -> lines.decoded(cell.toString()));
    String fullText = options.column(Role.TEXT) == null ? fullText(names, cells) : null;
    return new Row(header(names), cells, lines.recordStart(), fullText);
  }

  /** Returns the whole of a text that X cut short: a long post, or a retweet. */
  private static @Nullable String fullText(List<String> names, List<Object> cells) {
    String found = null;
    for (int i = 0; i < names.size() && found == null; i++) {
      if (cells.get(i) instanceof Json json && json.isStructure()) {
        found =
            switch (names.get(i)) {
              case "note_tweet" -> json.at("/text");
              case "extended_tweet" -> json.at("/full_text");
              case "retweeted_status" -> retweet(json);
              default -> null;
            };
      }
    }
    return found;
  }

  private static @Nullable String retweet(Json original) {
    String author = Objects.requireNonNullElse(original.at("/user/screen_name"), "user");
    return Stream.of("/extended_tweet/full_text", "/full_text", "/text")
        .map(original::at)
        .filter(Objects::nonNull)
        .findFirst()
        .map(text -> "RT @" + author + ": " + text)
        .orElse(null);
  }

  private Header header(List<String> names) {
    Header header = headers.get(names);
    if (header == null) {
      if (headers.size() > 1000) {
        headers.clear();
      }
      header = new Header(lines.file(), names, options);
      headers.put(header.names(), header);
    }
    return header;
  }
}
