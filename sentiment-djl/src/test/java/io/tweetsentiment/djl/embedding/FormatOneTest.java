package io.tweetsentiment.djl.embedding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.djl.SentimentModel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Every later release must load this file and answer as the one that wrote it. Never renew it. */
class FormatOneTest {
  static final Path FILE = Path.of("src/test/resources/format-1/small.model");

  @ParameterizedTest
  @CsvFileSource(resources = "/format-1/expected.tsv", delimiter = '\t', numLinesToSkip = 1)
  void aModelOfFormatOneKeepsItsAnswers(Scale scale, String topic, String text, String expected)
      throws IOException {
    try (SentimentClassifier classifier = SentimentModel.read(FILE).classifier(scale)) {
      assertThat(classifier.classify(new Tweet(text, topic)).probabilities())
          .containsExactly(
              Stream.of(expected.split(" ")).mapToDouble(Double::parseDouble).toArray(),
              within(1e-5));
    }
  }
}
