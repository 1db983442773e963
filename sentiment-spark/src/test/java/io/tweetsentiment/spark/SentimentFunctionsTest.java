package io.tweetsentiment.spark;

import static io.tweetsentiment.api.Scale.THREE_POINT;
import static io.tweetsentiment.api.Sentiment.NEGATIVE;
import static io.tweetsentiment.spark.LocalSpark.SPARK;
import static io.tweetsentiment.spark.LocalSpark.WORDS;
import static io.tweetsentiment.spark.LocalSpark.doubles;
import static io.tweetsentiment.spark.SentimentFunctions.shares;
import static io.tweetsentiment.stats.QuantificationMethod.EXPECTATION_MAXIMISATION;
import static io.tweetsentiment.stats.QuantificationMethod.STANDARD;
import static org.apache.spark.sql.functions.col;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.tweetsentiment.api.Interval;
import io.tweetsentiment.api.Prevalence;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.stats.Quantifiers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SentimentFunctionsTest {
  @BeforeAll
  static void register() {
    SentimentFunctions.register(SPARK, "sentiment", WORDS);
  }

  @Test
  void sharesMergedFromPartitionsEqualThoseOfOneQuantifier() {
    List<String> texts = List.of("good", "bad bad", "plain", "", "good bad good");
    List<Tweet> tweets =
        IntStream.range(0, 3000) // in more groups than Spark hashes before it sorts
            .mapToObj(i -> Tweet.about("t" + i % 211, texts.get(i * i % 7 % 5)))
            .toList();
    Map<String, Prevalence> expected =
        Quantifiers.standard(new WordLists().load(THREE_POINT), 0.95).quantifyByTopic(tweets);

    List<Row> rows =
        new SentimentTransformer(WORDS)
            .setTopicCol("topic")
            .transform(LocalSpark.table(tweets))
            .groupBy("topic")
            .agg(shares(WORDS, col("sentiment"), STANDARD, 0.95).as("result"))
            .select("topic", "result.count", "result.shares", "result.intervals.negative")
            .collectAsList();

    assertThat(rows).hasSize(211);
    for (Row row : rows) {
      Prevalence one = expected.get(row.getString(0));
      Interval interval = one.interval(NEGATIVE);
      assertThat(row.getLong(1)).isEqualTo(one.count());
      assertThat(doubles(row.getStruct(2)))
          .containsExactly(one.shares().stream().mapToDouble(s -> s).toArray(), within(1e-9));
      assertThat(doubles(row.getStruct(3)))
          .containsExactly(new double[] {interval.lower(), interval.upper()}, within(1e-9));
    }
  }

  @Test
  void aGroupWithNothingToReadHasCountsAndNoShares() {
    Row result =
        first("SELECT sentiment_shares(sentiment(t)) FROM VALUES (''), (NULL), (NULL) AS v(t)");
    assertThat(result.getStruct(0)).isEqualTo(RowFactory.create(0L, null, null, 1L, 0L, 2L, null));
  }

  @Test
  void anUncalibratedClassifierGivesNoIntervalsAndSaysWhy(@TempDir Path folder) throws IOException {
    SentimentFunctions.register(
        SPARK, "tea", LocalSpark.fromFile(folder.resolve("m"), "likes tea"));
    Row result = first("SELECT tea_shares(tea('tea'))").getStruct(0);
    assertThat(result.<Row>getAs("shares").getDouble(2)).isCloseTo(5.0 / 7, within(1e-9));
    assertThat(result.<Row>getAs("intervals")).isNull();
    assertThat(result.<String>getAs("fallback")).contains("no calibration");
  }

  @Test
  void sqlClassifiesTextsWithAndWithoutATopic() {
    assertThat(
            first(
                "SELECT sentiment('bad').label, sentiment('Zorb').label,"
                    + " sentiment_about('Zorb', 'Zorb').label, sentiment(NULL).reason"))
        .isEqualTo(RowFactory.create("negative", "neutral", "positive", "The text is null."));
  }

  @Test
  void sqlClassifiesAnArrayInOneCall() {
    WordLists.CALLS.clear();
    Row row =
        first("SELECT sentiment_all('a', array('bad', NULL, 'a')).label, sentiment_all('a', NULL)");
    assertThat(row.getList(0)).containsExactly("negative", null, "positive");
    assertThat(row.isNullAt(1)).isTrue();
    assertThat(WordLists.CALLS).extracting(WordLists.Call::tweets).containsExactly(2);
  }

  @Test
  void sqlNamesAWrongType() {
    assertThatThrownBy(() -> first("SELECT sentiment(7)"))
        .hasStackTraceContaining("Expected a string, but got a value of type Integer");
    assertThatThrownBy(() -> first("SELECT sentiment_all(NULL, 'good')"))
        .hasStackTraceContaining("Expected an array of strings");
  }

  @Test
  void refusesWhatCannotWorkBeforeAnyJobRuns() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> shares(WORDS, col("sentiment"), EXPECTATION_MAXIMISATION, 0.9))
        .withMessageContaining("Use standard");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> shares(WORDS, col("sentiment"), STANDARD, 90))
        .withMessageContaining("such as 0.95");
    SentimentFunctions.register(SPARK, "five", SparkClassifier.named("words", Scale.FIVE_POINT));
    assertThatThrownBy(() -> SPARK.sql("SELECT sentiment_shares(five('good'))"))
        .isInstanceOf(AnalysisException.class);
  }

  private static Row first(String query) {
    return SPARK.sql(query).first();
  }
}
