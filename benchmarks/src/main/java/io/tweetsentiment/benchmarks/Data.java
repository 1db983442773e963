package io.tweetsentiment.benchmarks;

import io.tweetsentiment.api.LabelledSet;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.io.TweetFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The folder of public data, with {@code semeval} and {@code distant} in it. */
public record Data(Path folder) {
  /** The system property that names the folder to a forked JVM. */
  public static final String PROPERTY = "sentiment.data";

  /** Checks the folder. */
  public Data {
    if (!Files.isDirectory(folder.resolve("semeval"))) {
      throw new IllegalArgumentException(
          folder + " has no folder semeval. docs/data.md says where to get the data.");
    }
    folder = folder.toAbsolutePath();
  }

  /** Returns the folder that {@link #PROPERTY} names. */
  public static Data fromProperty() {
    return new Data(Path.of(System.getProperty(PROPERTY, "")));
  }

  /** Returns a SemEval file by the middle of its name, such as {@code 2016test-A}. */
  public LabelledSet semEval(String name) {
    return TweetFile.of(folder.resolve("semeval/twitter-" + name + ".tsv")).labelled();
  }

  /** Returns the usual input of a benchmark: the 20,632 tweets of the 2016 test. */
  public List<Tweet> usual() {
    return semEval("2016test-A").unlabelled();
  }

  /** Returns the first of the tweets with emoji from 2023. */
  public List<Tweet> emoji(int count) {
    try (Stream<Tweet> tweets =
        TweetFile.of(folder.resolve("distant/emoji-tweets.txt.gz")).tweets().open()) {
      return tweets.limit(count).toList();
    }
  }

  /** Returns a post of that many characters, made of the usual tweets. */
  public Tweet post(int length) {
    StringBuilder text = new StringBuilder();
    usual().forEach(tweet -> text.append(tweet.text()).append(' '));
    return Tweet.of(text.substring(0, length));
  }
}
