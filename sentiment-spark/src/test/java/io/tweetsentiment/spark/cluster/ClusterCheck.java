package io.tweetsentiment.spark.cluster;

import static io.tweetsentiment.api.Scale.THREE_POINT;
import static org.apache.spark.sql.functions.col;

import io.tweetsentiment.api.Interval;
import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Prevalence;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.spark.SentimentFunctions;
import io.tweetsentiment.spark.SentimentTransformer;
import io.tweetsentiment.spark.SparkClassifier;
import io.tweetsentiment.stats.Aggregator;
import io.tweetsentiment.stats.QuantificationMethod;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** The job that the script {@code cluster-check} submits. It fails if any result differs. */
public final class ClusterCheck {
  private static final SparkClassifier EN = SparkClassifier.named("en", THREE_POINT);
  private static final int PARTITIONS = 20;
  private static final int GROUPS = 24;
  private static final int CHUNK = 16_384;
  private static final double TOLERANCE = 1e-5;

  private final SparkSession spark;
  private final ProcessHandle worker;
  private final String folder;
  private final Dataset<Row> table;
  private final List<Tweet> tweets;

  private ClusterCheck(SparkSession spark, String[] args) {
    this.spark = spark;
    worker = ProcessHandle.of(Long.parseLong(args[0])).orElseThrow();
    folder = args[1];
    spark
        .read()
        .text(Arrays.copyOfRange(args, 3, args.length))
        .limit(Integer.parseInt(args[2])) // leaves one partition, so the ids are consecutive
        .selectExpr(
            "int(monotonically_increasing_id()) id", "substring_index(value, '\t', -1) text")
        .withColumn("hour", col("id").mod(GROUPS))
        .repartition(PARTITIONS)
        .write()
        .parquet(folder + "/tweets");
    table = spark.read().parquet(folder + "/tweets");
    List<String> texts = table.orderBy("id").select("text").as(Encoders.STRING()).collectAsList();
    tweets = texts.stream().map(Tweet::of).toList();
  }

  /** Takes the worker's process id, a scratch folder, the number of tweets and their files. */
  public static void main(String[] args) throws IOException {
    try (SparkSession spark =
            SparkSession.builder()
                .config("spark.sql.files.maxPartitionNum", PARTITIONS)
                .config("spark.sql.files.openCostInBytes", "128m") // a task per file
                .config("spark.sql.shuffle.partitions", 8)
                .getOrCreate();
        SentimentClassifier local = SentimentClassifier.load("en", THREE_POINT)) {
      ClusterCheck check = new ClusterCheck(spark, args);
      Dataset<Row> survived = check.classifyAndKill();
      List<Prediction> expected = local.classifyAll(check.tweets);
      comparePredictions(survived, expected);
      compareShares(survived, expected, Aggregator.of(QuantificationMethod.STANDARD, local));
      check.measure(local);
    }
  }

  /** The shuffle makes the executor's finished tasks die with it, as well as the running one. */
  private Dataset<Row> classifyAndKill() {
    ExecutorKiller killer = new ExecutorKiller(worker, PARTITIONS / 2);
    spark.sparkContext().addSparkListener(killer);
    classified().drop("text").repartition(4).write().parquet(folder + "/survived");
    spark.sparkContext().removeSparkListener(killer);
    say("Killed %s executor; %s tasks were lost.", killer.lostExecutors, killer.lostTasks);
    require(killer.lostExecutors.get() == 1, "One executor should have died during the job.");
    return spark.read().parquet(folder + "/survived");
  }

  private static void comparePredictions(Dataset<Row> classified, List<Prediction> expected) {
    BitSet seen = new BitSet();
    double largest = 0;
    int otherLabels = 0;
    Iterator<Row> rows =
        classified.select("id", "sentiment.label", "sentiment.probabilities.*").toLocalIterator();
    while (rows.hasNext()) {
      Row row = rows.next();
      require(!seen.get(row.getInt(0)), "A tweet came twice.");
      seen.set(row.getInt(0));
      Prediction one = expected.get(row.getInt(0));
      otherLabels += one.label().toString().equals(row.getString(1)) ? 0 : 1;
      double[] probabilities = one.probabilities();
      for (int i = 0; i < probabilities.length; i++) {
        largest = Math.max(largest, Math.abs(probabilities[i] - row.getDouble(2 + i)));
      }
    }
    say(
        "%,d of %,d tweets: %s labels differ from one JVM's, probabilities by at most %.1e.",
        seen.cardinality(), expected.size(), otherLabels, largest);
    require(seen.cardinality() == expected.size(), "Tweets were lost.");
    require(largest <= TOLERANCE, "Probabilities differ.");
  }

  private static void compareShares(
      Dataset<Row> classified, List<Prediction> expected, Aggregator aggregator) {
    List<Row> groups = shares(classified);
    double largest = 0;
    for (Row group : groups) {
      Prevalence one =
          aggregator.aggregate(
              IntStream.iterate(group.getInt(0), id -> id < expected.size(), id -> id + GROUPS)
                  .mapToObj(expected::get)
                  .toList());
      require(group.getLong(1) == one.count(), "A group's count differs.");
      for (int i = 0; i < THREE_POINT.size(); i++) {
        Interval interval = one.intervals().get(i);
        Row ends = group.getStruct(3).getStruct(i);
        largest =
            Math.max(largest, Math.abs(one.shares().get(i) - group.getStruct(2).getDouble(i)));
        largest = Math.max(largest, Math.abs(interval.lower() - ends.getDouble(0)));
        largest = Math.max(largest, Math.abs(interval.upper() - ends.getDouble(1)));
      }
    }
    say("%s groups: shares and intervals differ by at most %.1e.", groups.size(), largest);
    require(groups.size() == GROUPS && largest <= TOLERANCE, "Shares differ.");
  }

  private void measure(SentimentClassifier local) {
    List<ProcessHandle> executors = worker.children().toList();
    require(executors.size() == 2, "The worker should have replaced the killed executor.");
    say("%-32s %22s %22s", "Tweets per second and core", "by CPU time", "by wall time");
    time(
        "classifyAll, one thread",
        List.of(ProcessHandle.current()),
        () -> {
          for (int from = 0; from < tweets.size(); from += CHUNK) {
            local.classifyAll(tweets.subList(from, Math.min(tweets.size(), from + CHUNK)), 1);
          }
        });
    time(
        "Spark, Parquet to Parquet",
        executors,
        () -> classified().write().parquet(folder + "/out"));
    time("Spark, Parquet to shares", executors, () -> shares(classified()));
  }

  /** Times a job that has one core in each process. CPU time covers all of a process's threads. */
  private void time(String name, List<ProcessHandle> processes, Runnable job) {
    Duration before = cpu(processes);
    long start = System.nanoTime();
    job.run();
    double wall = (System.nanoTime() - start) / 1e9 * processes.size();
    double cpu = cpu(processes).minus(before).toMillis() / 1e3;
    say("%-32s %,22.0f %,22.0f", name, tweets.size() / cpu, tweets.size() / wall);
  }

  private static Duration cpu(List<ProcessHandle> processes) {
    return processes.stream()
        .map(process -> process.info().totalCpuDuration().orElseThrow())
        .reduce(Duration.ZERO, Duration::plus);
  }

  private Dataset<Row> classified() {
    return new SentimentTransformer(EN).transform(table);
  }

  private static List<Row> shares(Dataset<Row> classified) {
    return classified
        .groupBy("hour")
        .agg(SentimentFunctions.shares(EN, col("sentiment")).as("result"))
        .select("hour", "result.count", "result.shares", "result.intervals")
        .collectAsList();
  }

  private static void say(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }

  private static void require(boolean condition, String failure) {
    if (!condition) {
      throw new IllegalStateException(failure);
    }
  }
}
