package io.tweetsentiment.benchmarks;

import io.tweetsentiment.api.LabelledSet;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.io.TweetFile;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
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
    return file("semeval/twitter-" + name + ".tsv").labelled();
  }

  /** Returns the SemEval files whose names, between "twitter-" and ".tsv", match a glob. */
  public List<LabelledSet> semEvalSets(String glob) throws IOException {
    Set<Path> files = new TreeSet<>();
    try (DirectoryStream<Path> found =
        Files.newDirectoryStream(folder.resolve("semeval"), "twitter-" + glob + ".tsv")) {
      found.forEach(files::add);
    }
    if (files.isEmpty()) {
      throw new NoSuchFileException(folder.resolve("semeval") + "/twitter-" + glob + ".tsv");
    }
    return files.stream().map(file -> TweetFile.of(file).labelled()).toList();
  }

  /** Returns a file by its path within the folder. */
  public TweetFile file(String path) {
    return TweetFile.of(folder.resolve(path));
  }

  /** Returns the tweets with emoji from 2023. */
  public TweetFile emojiTweets() {
    return file("distant/emoji-tweets.txt.gz");
  }

  /** Returns the tweets that were labelled by their emoticons. */
  public TweetFile sentiment140() {
    return file("distant/sentiment140.tsv.gz");
  }

  /** Returns the usual input of a benchmark: the 20,632 tweets of the 2016 test. */
  public List<Tweet> usual() {
    return semEval("2016test-A").unlabelled();
  }

  /** Returns the first of the tweets with emoji from 2023. */
  public List<Tweet> emoji(int count) {
    try (Stream<Tweet> tweets = emojiTweets().tweets().open()) {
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
