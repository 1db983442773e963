package io.tweetsentiment.spark;

import static io.tweetsentiment.spark.LocalSpark.SPARK;
import static io.tweetsentiment.spark.LocalSpark.WORDS;
import static io.tweetsentiment.spark.LocalSpark.doubles;
import static io.tweetsentiment.spark.LocalSpark.labels;
import static io.tweetsentiment.spark.LocalSpark.table;
import static io.tweetsentiment.spark.LocalSpark.texts;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.window;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.Tweet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.spark.ml.Pipeline;
import org.apache.spark.ml.PipelineModel;
import org.apache.spark.ml.PipelineStage;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.streaming.StreamingQuery;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SentimentTransformerTest {
  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void addsWhatTheClassifierAnswers(Scale scale) {
    List<Tweet> tweets = List.of(Tweet.of("bad"), Tweet.about("Zorb", "Zorb"), Tweet.of(" "));
    List<Prediction> expected = new WordLists().load(scale).classifyAll(tweets);

    List<Row> rows =
        new SentimentTransformer(SparkClassifier.named("words", scale))
            .setTopicCol("topic")
            .transform(table(tweets))
            .select("sentiment.*")
            .collectAsList();

    assertThat(rows)
        .zipSatisfy(
            expected,
            (row, prediction) -> {
              assertThat(row.<String>getAs("label")).isEqualTo(prediction.label().toString());
              assertThat(row.<Double>getAs("score")).isEqualTo(prediction.score());
              assertThat(doubles(row.getAs("probabilities"))).isEqualTo(prediction.probabilities());
              assertThat(row.<String>getAs("reason")).isNull();
            });
    assertThat(rows.get(2).getList(3)).containsExactly("empty");
  }

  @Test
  void givesNullAndAReasonForNullAndOverLongTexts() {
    String longest = "x".repeat(Tweet.MAX_LENGTH);
    List<Row> rows =
        new SentimentTransformer(WORDS)
            .transform(texts("good", null, longest + "x", longest, "bad").coalesce(1))
            .select("sentiment.*")
            .collectAsList();

    assertThat(rows)
        .extracting(row -> row.getString(0))
        .containsExactly("positive", null, null, "neutral", "negative");
    assertThat(rows.get(1))
        .isEqualTo(RowFactory.create(null, null, null, null, "The text is null."));
    assertThat(rows.get(2).<String>getAs("reason")).contains("100001", "100000");
  }

  @Test
  void classifiesInBatchesOnTheTasksCoresAndKeepsRowsInStep() {
    Dataset<Row> rows =
        SPARK.range(0, 5000, 1, 1).selectExpr("id", "if(id % 3 = 0, 'good', 'bad') AS text");
    WordLists.CALLS.clear();

    Dataset<Row> classified = new SentimentTransformer(WORDS).transform(rows);

    assertThat(classified.where("(id % 3 = 0) = (sentiment.label = 'positive')").count())
        .isEqualTo(5000);
    assertThat(WordLists.CALLS)
        .containsExactly(new WordLists.Call(4096, 2), new WordLists.Call(904, 2));
  }

  @Test
  void leavesOtherColumnsAsTheyWere() {
    Dataset<Row> rows =
        SPARK.sql(
            "SELECT 'good' AS `a.b`, 1 AS x, 2.50 AS x, timestamp'2026-03-01 12:00:00.000001' AS t,"
                + " map('k', array(1, NULL)) AS m, named_struct('d', date'1999-12-31') AS s");
    SentimentTransformer stage = new SentimentTransformer(WORDS).setInputCol("a.b");

    Dataset<Row> classified = stage.transform(rows);

    assertThat(classified.drop("sentiment").first()).isEqualTo(rows.first());
    assertThat(classified.schema().catalogString())
        .isEqualTo(stage.transformSchema(rows.schema()).catalogString());
  }

  @Test
  void refusesWrongColumnsBeforeAnyJobRuns() {
    SentimentTransformer stage = new SentimentTransformer(WORDS);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> stage.transformSchema(StructType.fromDDL("body string")))
        .withMessageContainingAll("'text'", "body:string", "inputCol");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> stage.transformSchema(StructType.fromDDL("text int")))
        .withMessageContaining("text:int");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> stage.transformSchema(StructType.fromDDL("text string, Sentiment int")))
        .withMessageContaining("setOutputCol");
  }

  @Test
  void aSavedPipelineKeepsItsSettingsAndOutlivesTheModelFile() throws IOException {
    Path file = folder.resolve("my words.model");
    PipelineStage[] stages = {
      new SentimentTransformer(LocalSpark.fromFile(file, "likes tea")).setTopicCol("topic"),
      new SentimentTransformer(SparkClassifier.named("words", Scale.FIVE_POINT))
          .setOutputCol("five")
    };
    Dataset<Row> tweets = table(List.of(Tweet.of("tea"), Tweet.about("a", "a"), Tweet.of("good")));
    String saved = folder.resolve("pipeline").toString();
    new Pipeline().setStages(stages).fit(tweets).save(saved);
    Files.delete(file);

    Dataset<Row> classified = PipelineModel.load(saved).transform(tweets);

    assertThat(labels(classified)).containsExactly("positive", "positive", "neutral");
    assertThat(classified.select("five.probabilities.*").columns())
        .containsExactly("very_negative", "negative", "neutral", "positive", "very_positive");
  }

  @Test
  void aStreamKeepsItsWatermarkAndMergesSharesAcrossMicroBatches() throws Exception {
    Path in = Files.createDirectory(folder.resolve("in"));
    Dataset<Row> tweets =
        SPARK
            .readStream()
            .schema("time timestamp, text string")
            .csv(in.toString())
            .withWatermark("time", "1 minute");
    StreamingQuery query =
        new SentimentTransformer(WORDS)
            .transform(tweets)
            .groupBy(window(col("time"), "1 hour"))
            .agg(SentimentFunctions.shares(WORDS, col("sentiment")).as("result"))
            .writeStream()
            .outputMode("append") // which Spark refuses without a watermark
            .format("memory")
            .queryName("hours")
            .option("checkpointLocation", folder.resolve("checkpoint").toString())
            .start();
    try {
      for (String lines :
          List.of(
              "2026-03-01T10:05:00,good\n2026-03-01T10:06:00,",
              "2026-03-01T10:30:00,good\n2026-03-01T12:00:00,bad")) {
        Path whole = Files.writeString(Files.createTempFile(folder, "", ".csv"), lines);
        Files.move(whole, in.resolve(whole.getFileName()));
        query.processAllAvailable();
      }
    } finally {
      query.stop();
    }

    assertThat(
            SPARK
                .sql("SELECT result.count, result.refused, result.shares.positive > 0.6 FROM hours")
                .collectAsList())
        .containsExactly(RowFactory.create(2L, 1L, true));
  }
}
