package io.tweetsentiment.benchmarks.speed;

import io.tweetsentiment.api.LabelledTweet;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.benchmarks.Data;
import io.tweetsentiment.benchmarks.Program.Cost;
import io.tweetsentiment.djl.Training;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The rows that run a job at its usual size and at ten times that. */
record GrowthRows(Data data, Jobs jobs) {
  /** Ten times, and a tenth more for the noise between two runs. */
  static final Target LINEAR = Target.below(11);

  private static final int POSTS = 100;
  private static final int ROWS_PER_TOPIC = 20;
  private static final int WORDS_PER_TWEET = 20;

  private interface Job {
    Cost run(int size) throws IOException, InterruptedException;
  }

  void rows() throws IOException, InterruptedException {
    List<Tweet> tweets = data.usual();
    compare(
        "`classify`, 5 million rows",
        5_000_000,
        rows -> jobs.run(rows, "classify", jobs.csv(tweets, rows, 0)));
    compare(
        "`quantify`, 5 million rows",
        5_000_000,
        rows -> jobs.run(1, "quantify", jobs.csv(tweets, rows, 0)));
  }

  void topics() throws IOException, InterruptedException {
    List<Tweet> tweets = data.usual();
    compare(
        "`quantify`, 10,000 topics",
        10_000,
        topics -> jobs.run(topics, "quantify", jobs.csv(tweets, topics * ROWS_PER_TOPIC, topics)));
  }

  void length() throws IOException, InterruptedException {
    compare(
        "`classify`, posts of 100,000 characters",
        Tweet.MAX_LENGTH,
        length -> jobs.run(POSTS, "classify", jobs.csv(List.of(data.post(length)), POSTS, 0)));
  }

  void vocabulary() throws IOException, InterruptedException {
    List<Tweet> tweets = data.usual();
    Path input = jobs.csv(tweets, tweets.size(), 0);
    compare(
        "`classify`, a model of 100,000 words",
        100_000,
        words -> jobs.run(tweets.size(), "classify", input, "--model", model(words)));
  }

  private static void compare(String what, int size, Job job)
      throws IOException, InterruptedException {
    Cost usual = job.run(size / 10);
    Cost large = job.run(size);
    LINEAR.print(what, large.seconds(), "a tenth", usual.seconds(), "s");
    LINEAR.print("&emsp;its peak memory", large.megabytes(), "a tenth", usual.megabytes(), "MB");
  }

  /** Trains a model on random words, each of which occurs once. */
  private Path model(int words) throws IOException {
    Random random = new Random(1);
    List<LabelledTweet> tweets =
        IntStream.range(0, words / WORDS_PER_TWEET)
            .mapToObj(
                i ->
                    LabelledTweet.of(
                        Stream.generate(() -> word(random))
                            .limit(WORDS_PER_TWEET)
                            .collect(Collectors.joining(" ")),
                        Workload.SCALE.classes().get(i % Workload.SCALE.size())))
            .toList();
    Path file = jobs.scratch().file("words.model");
    Training.of(Workload.FINKI)
        .on(tweets)
        .validateOn(data.semEval("2014sarcasm-A"))
        .schedule(schedule -> schedule.withEpochs(1))
        .run()
        .compact()
        .save(file);
    return file;
  }

  private static String word(Random random) {
    return random.ints(8, 'a', 'z' + 1).mapToObj(Character::toString).collect(Collectors.joining());
  }
}
