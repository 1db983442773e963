package io.tweetsentiment.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.commons.csv.CSVFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TablesTest {
  private static final ReadOptions DEFAULTS = ReadOptions.defaults();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id,text\n1,\"good, very\"\n2,bad",
        "\uFEFFID;Text\r\n1;good, very\r\n2;bad\r\n",
        "ID;Text\r1;good, very\r2;bad\r",
        "Tweet ID\tFull Text\t\n1\tgood, very\t\n2\tbad\n",
        "id|tweet\n\n1|good, very\n|\n  \n2|bad\n\n",
        "Tweets\n\nExported,2024-03-01\nid,text\n1,\"good, very\"\n2,bad\n",
        "sep=;\nid;text\n1;good, very\n2;bad\n",
        "id, text\n1, \"good, very\"\n2, bad\n",
        "text,full_text,id\ngo...,\"good, very\",1\nb...,bad,2\n"
      })
  void aTableReadsAlikeHoweverItWasSavedAndWhateverItsName(String content) {
    for (String name : List.of("a.csv", "a.txt", "standard input")) {
      assertThat(Samples.rows(Samples.file(name, content)))
          .extracting(row -> row.id().orElseThrow() + " " + row.tweet().text())
          .containsExactly("1 good, very", "2 bad");
    }
  }

  @Test
  void aQuotedCellKeepsItsLineBreaksAndQuotesAndAnIdStaysText() {
    List<Row> rows =
        Samples.rows(
            Samples.file(
                "a.csv",
                "id,text\n7,\"nice stay,\n\n\"\"quiet\"\" room\"\n1000000000000000123,ok"));

    assertThat(rows.get(0).tweet().text()).isEqualTo("nice stay,\n\n\"quiet\" room");
    assertThat(rows.get(1).id()).contains("1000000000000000123");
    assertThat(rows.get(1).line()).isEqualTo(5);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "id\tlabel\ttext\n"})
  void aLoneQuoteBetweenTabsSwallowsNoRows(String header) {
    String rows =
        "1\tpositive\t\"opens\n2\tneutral\tcloses\"\n3\tnegative\t\"Yes\" he said\n4\tneutral\t\"a, \"\"b\"\"\"\t\n";

    assertThat(Samples.texts("a.tsv", header + rows))
        .containsExactly("\"opens", "closes\"", "\"Yes\" he said", "a, \"b\"");
  }

  @Test
  void semEvalEscapesAreDecodedAndATrailingDateIsNoPartOfTheText() {
    String rows =
        "1\tpositive\tI\\u2019m in\\u002c ok\n2\tneutral\tlate\tWed Jul 29 12:01:22 +0000 2015\n";

    assertThat(Samples.texts("a.tsv", rows)).containsExactly("I’m in, ok", "late");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "call, text, or write",
        "[video] so good",
        "{sigh} again",
        "\"opens",
        "10/10 would go",
        "great, tweet of the day"
      })
  void aTweetThatResemblesAnotherFormatIsStillATweet(String first) {
    assertThat(Samples.texts("standard input", first + "\nnext one\ntext\n"))
        .containsExactly(first, "next one", "text");
  }

  @Test
  void aSemEvalFileSurvivesASpreadsheet() {
    assertThat(Samples.texts("a.tsv", "\"6.3E+17\"\t\"zorb\"\t\"-1\"\t\"late\"\n"))
        .containsExactly("late");
    assertThat(Samples.texts("a.tsv", "2024\t\t\nid\tlabel\ttext\n1\tneutral\ta\n2\tneutral\tb\n"))
        .containsExactly("a", "b");
  }

  @Test
  void aTopicIsTheSameHoweverItsAccentsAreEncoded() {
    assertThat(Samples.rows(Samples.file("a.csv", "topic,text\ncaf\u00e9,a\n cafe\u0301,b\n")))
        .extracting(row -> row.tweet().topic())
        .containsExactly("café", "café");
  }

  @Test
  void aTableOfOneColumnNeedsNoQuotes() {
    assertThat(Samples.texts("a.csv", "text\nwell, tweet, yes\n\"a, b\"\n"))
        .containsExactly("well, tweet, yes", "a, b");
  }

  @Test
  void aColumnIsChosenByNameOrWithoutAHeaderByNumber() {
    assertThat(
            Samples.texts(
                Samples.file("a.csv", "text,Said\na,b\n", DEFAULTS.withTextColumn("said"))))
        .containsExactly("b");
    assertThat(Samples.texts(Samples.file("a.csv", "0,a\n4,b\n", DEFAULTS.withTextColumn("2"))))
        .containsExactly("a", "b");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      value = {
        "text,tweet/a,b # 'text' and 'tweet' could each be the text. Choose one with --text-column",
        "id,kind,said/1,tweet,hi # no text column among 'id', 'kind', 'said'",
        "id,text/1,ok/2,a,b # a.csv, line 3: the row has 3 cells and the header has 2",
        "id,text/1,ok/broken # a.csv, line 3: the row has 1 cell",
        "id,text/1,\"open/2,b # a.csv, line 2: a quoted cell is not closed"
      })
  void aFaultIsNamedWithItsPlace(String content, String message) {
    assertThatThrownBy(() -> Samples.texts("a.csv", content.replace('/', '\n')))
        .isInstanceOf(TweetFileException.class)
        .hasMessageContaining(message);
  }

  @Test
  void skippingABrokenQuoteLosesOnlyItsOwnRow() {
    LeftOut leftOut = new LeftOut();
    TweetFile file =
        Samples.file(
            "a.csv", "id,text\n1,\"open\n2,b\n3,\"c\"\n4,x,y\n", DEFAULTS.withSkipInvalid(true));

    try (RowReader reader = file.open(leftOut)) {
      assertThat(reader.map(row -> row.line() + row.tweet().text())).containsExactly("3b", "4c");
    }
    assertThat(leftOut.toString()).startsWith("Left out 2 rows: 2 invalid.").contains("line 2");
  }

  @Test
  void anotherEncodingIsRefusedUntilItIsNamed() {
    Charset windows = Charset.forName("windows-1252");
    byte[] bytes = "id,text\n1,ok\n2,café\n".getBytes(windows);

    assertThatThrownBy(() -> Samples.texts(Samples.file("a.csv", bytes, DEFAULTS)))
        .hasMessageContainingAll("a.csv, line 3", "--encoding");
    assertThat(Samples.texts(Samples.file("a.csv", bytes, DEFAULTS.withEncoding(windows))))
        .containsExactly("ok", "café");
  }

  @Test
  void everyMemberOfAGzipFileIsReadAndACutOneIsRefused() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    for (String part : List.of("id,text\n1,a\n", "2,b\n")) {
      try (OutputStream member = new GZIPOutputStream(bytes)) {
        member.write(part.getBytes(UTF_8));
      }
    }
    byte[] cut = Arrays.copyOf(bytes.toByteArray(), bytes.size() - 10);

    assertThat(Samples.texts(Samples.file("a", bytes.toByteArray(), DEFAULTS)))
        .containsExactly("a", "b");
    assertThatThrownBy(() -> Samples.texts(Samples.file("a", cut, DEFAULTS)))
        .hasMessageContaining("cut short");
  }

  @Test
  void aTextOrARecordPastItsLimitIsRefused() {
    assertThatThrownBy(() -> Samples.texts("a.txt", "ok\n" + "a".repeat(100_001)))
        .hasMessageContainingAll("line 2", "100000");
    assertThatThrownBy(() -> Samples.texts("a.csv", "id,text\n1," + "a".repeat(17 << 20)))
        .hasMessageContainingAll("line 2", "16 MB");
  }

  @Test
  void aMissingFileIsNamed(@TempDir Path folder) {
    assertThatThrownBy(() -> TweetFile.of(folder.resolve("gone.csv")).labelled())
        .hasMessageEndingWith("gone.csv: no such file or folder.");
  }

  @Property(seed = "1")
  void whatACsvLibraryWritesIsReadBack(@ForAll("texts") List<String> texts, @ForAll boolean tabs)
      throws IOException {
    StringBuilder content = new StringBuilder();
    CSVFormat format = CSVFormat.RFC4180.builder().setDelimiter(tabs ? '\t' : ',').get();
    format.printRecord(content, "id", "text", "user");
    for (String text : texts) {
      format.printRecord(content, 1, text, "u");
    }

    assertThat(Samples.texts("a.csv", content.toString())).isEqualTo(texts);
  }

  @Provide
  Arbitrary<List<String>> texts() {
    return Arbitraries.strings().withChars("ab é,;\"\n\\").ofMaxLength(12).list().ofMaxSize(6);
  }
}
