package io.tweetsentiment.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tweetsentiment.api.LabelledSet;
import io.tweetsentiment.api.LabelledTweet;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.Sentiment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LabelsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "Positive;NEG.;very_negative, , 5, positive;negative;very_negative",
    "positive;negative, 5, 2, positive;negative",
    "-2;+1;0.0, , 5, very_negative;positive;neutral",
    "1;3;5, , 5, very_negative;neutral;very_positive",
    "0;1, 2, 2, negative;positive",
    "0;1;2, 3, 3, negative;neutral;positive",
    "-1;0;1, 5, 5, negative;neutral;positive"
  })
  void labelsTellTheirScale(String labels, Integer asked, int points, String meant)
      throws IOException {
    ReadOptions options = ReadOptions.defaults();
    TweetFile file =
        file(labels, asked == null ? options : options.withScale(Scale.ofPoints(asked)));
    LabelledSet set = file.labelled();

    assertThat(set.scale().size()).isEqualTo(points);
    assertThat(set.tweets())
        .extracting(tweet -> tweet.label().toString())
        .containsExactly(meant.split(";"));
    try (Stream<LabelledTweet> streamed = file.labelledTweets().open()) {
      assertThat(streamed).containsExactlyElementsOf(set.tweets());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "0;1, 'fit more than one scale. Give --scale'",
    "-1;0;1, '--labels=-1,0,1'",
    "positive;happy, line 3: unknown label 'happy'",
    "positive;;negative, line 3: unknown label ''"
  })
  void unknownOrAmbiguousLabelsAreRefused(String labels, String message) throws IOException {
    TweetFile file = file(labels, ReadOptions.defaults());

    assertThatThrownBy(file::labelled).hasMessageContaining(message);
  }

  @Test
  void aFilesOwnLabelsCanBeNamedAndUnrelatedRowsAreCounted() throws IOException {
    LeftOut leftOut = new LeftOut();
    ReadOptions options = ReadOptions.defaults().withLabels(List.of("sad", "meh", "glad"));
    LabelledSet set = file("Glad;not_relevant;sad", options).labelled(leftOut);

    assertThat(set.scale()).isEqualTo(Scale.THREE_POINT);
    assertThat(set.tweets())
        .extracting(LabelledTweet::label)
        .containsExactly(Sentiment.POSITIVE, Sentiment.NEGATIVE);
    assertThat(leftOut.byReason()).isEqualTo(Map.of("labelled not relevant", 1L));
  }

  @Test
  void semEvalsNumbersAreAlwaysOnFivePoints() {
    assertThat(Samples.file("a.tsv", "1\tzorb\t0\ta\n2\tzorb\t1\tb\n").labelled().scale())
        .isEqualTo(Scale.FIVE_POINT);
  }

  @Test
  void labelsAreNotParsedUnlessTheyAreUsed() {
    assertThat(Samples.texts("a.csv", "text,label,sentiment,date\na,?,?,?\n")).containsExactly("a");
  }

  private TweetFile file(String labels, ReadOptions options) throws IOException {
    String content = "text,label\nt," + labels.replace(";", "\nt,");
    return TweetFile.of(Files.writeString(folder.resolve("a.csv"), content), options);
  }
}
