package io.tweetsentiment.djl.internal.train;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The patterns and words of {@code sentences.txt}, expanded at random. */
final class Grammar {
  private static final Pattern REFERENCE = Pattern.compile("\\{(\\w+)}");

  private final Map<String, List<String>> rules = new HashMap<>();
  private final Random random;

  Grammar(Random random) {
    this.random = random;
    try (InputStream in =
        Objects.requireNonNull(Grammar.class.getResourceAsStream("sentences.txt"))) {
      new String(in.readAllBytes(), UTF_8)
          .lines()
          .filter(line -> !line.isBlank() && !line.startsWith("#"))
          .map(line -> line.split("=", 2))
          .forEach(
              rule ->
                  rules
                      .computeIfAbsent(rule[0].strip(), name -> new ArrayList<>())
                      .addAll(Stream.of(rule[1].split("\\|", -1)).map(String::strip).toList()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Replaces each {@code {name}} by one of that rule's alternatives, itself expanded. */
  String expand(String pattern) {
    return REFERENCE
        .matcher(pattern)
        .replaceAll(match -> Matcher.quoteReplacement(expand(pick(alternatives(match.group(1))))));
  }

  List<String> alternatives(String rule) {
    return Objects.requireNonNull(rules.get(rule), rule);
  }

  <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
