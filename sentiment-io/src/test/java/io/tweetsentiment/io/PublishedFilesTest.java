package io.tweetsentiment.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.tweetsentiment.api.LabelledSet;
import io.tweetsentiment.api.Tweet;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PublishedFilesTest {
  @ParameterizedTest
  @CsvSource({
    "semeval/twitter-2013train-A.tsv, 9684, 0, 3",
    "semeval/twitter-2014sarcasm-A.tsv, 86, 0, 3",
    "semeval/twitter-2015train-BD.tsv, 486, 3, 3",
    "semeval/twitter-2016test-A.tsv, 20632, 0, 3",
    "semeval/twitter-2016test-BD.tsv, 10551, 0, 2",
    "semeval/twitter-2017test-CE.tsv, 12379, 0, 5",
    "extra/dong2014.tsv, 6940, 0, 3",
    "extra/dynasent.tsv, 8640, 0, 3",
    "extra/kaggle-tse.tsv, 31014, 0, 3",
    "extra/mozetic.tsv, 12920, 0, 3",
    "extra/sanders.csv, 3424, 1689, 3",
    "distant/sentiment140.tsv.gz, 217171, 0, 2"
  })
  void labelledFilesAreReadWholeWithNoOption(String name, int rows, int unrelated, int points) {
    LeftOut leftOut = new LeftOut();
    LabelledSet set = TweetFile.of(data(name)).labelled(leftOut);

    assertThat(set.tweets()).hasSize(rows);
    assertThat(leftOut.total()).isEqualTo(unrelated);
    assertThat(set.scale().size()).isEqualTo(points);
    assertThat(set.unlabelled().stream().map(Tweet::text))
        .noneMatch(text -> text.matches("(?s).*(u002c.*|\\t|\\t.* 2015)"));
  }

  @Test
  void aGzippedTextFileIsATweetALine() {
    TweetFile file = TweetFile.of(data("distant/emoji-tweets.txt.gz"));

    assertThat(file.hasLabels()).isFalse();
    try (Stream<Tweet> tweets = file.tweets().open()) {
      assertThat(tweets.count()).isEqualTo(802_614);
    }
  }

  private static Path data(String name) {
    Path file = Path.of(System.getProperty("sentiment.data", ""), name);
    assumeTrue(Files.exists(file), "needs the public data: -Dsentiment.data=FOLDER");
    return file;
  }
}
