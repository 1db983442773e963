package io.tweetsentiment.spark;

import static io.tweetsentiment.api.Scale.THREE_POINT;
import static io.tweetsentiment.spark.LocalSpark.SPARK;
import static io.tweetsentiment.spark.LocalSpark.doubles;
import static io.tweetsentiment.spark.LocalSpark.fromFile;
import static io.tweetsentiment.spark.LocalSpark.labels;
import static io.tweetsentiment.spark.LocalSpark.texts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.djl.SentimentModel;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SparkClassifierTest {
  @TempDir Path folder;

  @Test
  void allTasksAndJobsShareOneLoadedModel() throws IOException {
    Dataset<Row> rows = SPARK.range(0, 60, 1, 6).selectExpr("'once' AS text");
    int before = WordLists.FILES_READ.get();

    for (String copy : List.of("first", "second")) {
      SparkClassifier classifier = fromFile(folder.resolve(copy), "likes once");
      assertThat(classify(classifier, rows)).hasSize(60).containsOnly("positive");
    }

    assertThat(WordLists.FILES_READ).hasValue(before + 1);
  }

  @Test
  void aReplacedFileIsANewModel() throws IOException {
    Path file = folder.resolve("model");
    Dataset<Row> rows = texts("old", "new");
    assertThat(classify(fromFile(file, "likes old"), rows)).containsExactly("positive", "neutral");
    assertThat(classify(fromFile(file, "likes new"), rows)).containsExactly("neutral", "positive");
  }

  @Test
  void refusesAMissingFileAFolderAndAHugeFileOnTheDriver() throws IOException {
    String huge = folder.resolve("huge").toString();
    assertThatIOException()
        .isThrownBy(() -> SparkClassifier.fromFile(SPARK, huge, THREE_POINT))
        .withMessageContaining(huge);
    try (RandomAccessFile sparse = new RandomAccessFile(huge, "rw")) {
      sparse.setLength((1L << 30) + 1);
    }
    for (String path : List.of(huge, folder.toString())) {
      assertThatIOException()
          .isThrownBy(() -> SparkClassifier.fromFile(SPARK, path, THREE_POINT))
          .withMessageContaining("at most 1 GiB");
    }
  }

  @Test
  void aWrongNameOrADamagedFileFailsTheJobWithTheCause() throws IOException {
    SparkClassifier damaged = fromFile(folder.resolve("damaged.model"), "junk");
    assertThatThrownBy(() -> classify(damaged, texts("a"))).hasMessageContaining("damaged.model");
    assertThatThrownBy(() -> classify(SparkClassifier.named("fr", THREE_POINT), texts("a")))
        .hasMessageContaining("Choose one of [en, en-large, words]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"en", "en-large"})
  void aBundledModelAnswersAsInOneJvmByNameAndFromAFile(String name) throws IOException {
    List<Tweet> tweets =
        List.of(
            Tweet.of("tea &amp; toast, I love it 😍"),
            Tweet.about("Zorb", "Zorb lost my bag again"),
            Tweet.of("ужасная доставка"));
    List<Prediction> expected;
    try (SentimentClassifier classifier = SentimentClassifier.load(name, THREE_POINT)) {
      expected = classifier.classifyAll(tweets);
    }
    Path file = folder.resolve("mine.model");
    SentimentModel.bundled(name).save(file);

    for (SparkClassifier classifier :
        List.of(
            SparkClassifier.named(name, THREE_POINT),
            SparkClassifier.fromFile(SPARK, file.toString(), THREE_POINT))) {
      List<Row> rows =
          new SentimentTransformer(classifier)
              .setTopicCol("topic")
              .transform(LocalSpark.table(tweets))
              .select("sentiment.probabilities.*")
              .collectAsList();
      assertThat(rows)
          .zipSatisfy(
              expected,
              (row, one) ->
                  assertThat(doubles(row)).containsExactly(one.probabilities(), within(1e-5)));
    }
  }

  private static List<String> classify(SparkClassifier classifier, Dataset<Row> rows) {
    return labels(new SentimentTransformer(classifier).transform(rows));
  }
}
