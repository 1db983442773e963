package io.tweetsentiment.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Scale;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class WritersTest {
  private static final Prediction GOOD = Prediction.of(Scale.TWO_POINT, 0.25, 0.75);

  @Test
  void jsonLinesKeepTheOtherFieldsWithTheirTypes() throws IOException {
    String input =
        "{'id':7,'topic':'Zorb','text':'😍','label':'x','user':{'n':[1,null]}}".replace('\'', '"');

    assertThat(written(OutputFormat.JSONL, "a.jsonl", input).replace('"', '\''))
        .isEqualTo(
            "{'id':'7','topic':'Zorb','label':'positive','score':0.5000000,'probabilities':{'negative':0.2500000,'positive':0.7500000},"
                + "'flags':[],'text':'😍','input_label':'x','user':{'n':[1,null]}}\n");
  }

  @Test
  void halfAnEmojiDoesNotStopTheOutput() throws IOException {
    String input = "{\"text\":\"a\\ud83d\",\"user\":{\"bio\":\"\\ud83d b\"}}";

    assertThat(written(OutputFormat.JSONL, "a.jsonl", input))
        .endsWith("\"text\":\"a?\",\"user\":{\"bio\":\"? b\"}}\n");
  }

  @Test
  void csvKeepsEveryColumnUnderANameOfItsOwn() throws IOException {
    assertThat(written(OutputFormat.CSV, "a.csv", ",text,Label,n,n\n0,\"a,b\",x,-1,2\n"))
        .isEqualTo(
            "column_1,text,input_Label,n,n_5,label,score,p_negative,p_positive,flags\n"
                + "0,\"a,b\",x,-1,2,positive,0.5000000,0.2500000,0.7500000,\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"=1+1", "+a", "-2+3", "@SUM(A1)", " =1"})
  void aFormulaStaysText(String text) throws IOException {
    assertThat(written(OutputFormat.TSV, "a.txt", text)).contains("\n'" + text + "\t");
  }

  @ParameterizedTest
  @EnumSource(OutputFormat.class)
  void noFormatPassesAnEscapeSequenceToATerminal(OutputFormat format) throws IOException {
    assertThat(written(format, "a.txt", "so \033[2J\u009b2J good"))
        .contains("good")
        .doesNotContain("\033", "\u009b");
  }

  @Test
  void aColumnThatTheHeaderLacksIsAnErrorRatherThanALoss() {
    assertThatThrownBy(
            () ->
                written(OutputFormat.CSV, "a.jsonl", "{\"text\":\"a\"}\n{\"text\":\"b\",\"n\":1}"))
        .hasMessageContainingAll("line 2", "--format jsonl");
  }

  @Property(seed = "1")
  void aFixedNumberIsWithinHalfItsLastPlace(@ForAll int billionths) {
    double value = billionths / 1e9;

    assertThat(Cells.fixed(value, 7)).matches("-?\\d\\.\\d{7}").isNotEqualTo("-0.0000000");
    assertThat(Double.parseDouble(Cells.fixed(value, 7))).isCloseTo(value, within(5.1e-8));
  }

  @Test
  void aFileIsReplacedOnlyOnCommitAndNothingIsLeftBeside(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("out.csv"), "old");
    for (boolean commit : List.of(false, true)) {
      try (OutputFile output = OutputFile.create(file)) {
        output.stream().write("new".getBytes(UTF_8));
        if (commit) {
          output.commit();
        }
      }
      assertThat(file).hasContent(commit ? "new" : "old");
      assertThat(folder.toFile().list()).containsExactly("out.csv");
    }
  }

  private static String written(OutputFormat format, String name, String input) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    PredictionWriter writer = new PredictionWriter(format, out, Scale.TWO_POINT, List.of());
    for (Row row : Samples.rows(Samples.file(name, input))) {
      writer.write(row, GOOD);
    }
    writer.flush();
    return out.toString(UTF_8);
  }
}
