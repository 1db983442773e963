package io.tweetsentiment.examples.swap;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;

class SwapImplementationTest {
  @Test
  void loadFindsTheWordListAndQuantifiersWorkWithIt() {
    PrintStream console = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, UTF_8));
    try {
      SwapImplementation.main(new String[0]);
    } finally {
      System.setOut(console);
    }

    assertThat(printed.toString(UTF_8).lines())
        .containsExactly(
            "WordList",
            "positive (score 0.59)",
            "3 tweets: negative 33.3%, neutral 0.0%, positive 66.7%");
  }
}
