package io.tweetsentiment.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HttpServiceTest {
  private static final HttpClient CLIENT =
      HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();
  private static HttpService service;

  @BeforeAll
  static void start() throws IOException {
    service = new HttpService(0);
  }

  @AfterAll
  static void stop() {
    service.close();
  }

  @Test
  void requestsAtTheSameTimeEachGetTheirOwnAnswer() {
    List<String> bodies =
        List.of("{\"topic\": \"Zorb\", \"text\": \"I love Zorb\"}", "{\"text\": \"I hate this\"}");

    var replies = IntStream.range(0, 32).mapToObj(i -> post(bodies.get(i % 2))).toList();

    for (int i = 0; i < replies.size(); i++) {
      assertThat(replies.get(i).join().body()).contains(i % 2 == 0 ? "positive" : "negative");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "null", "{}", "plain text", "{\"tweet\": \"good\"}"})
  void aBadRequestIsToldWhatToSend(String body) {
    HttpResponse<String> reply = post(body).join();

    assertThat(reply.statusCode()).isEqualTo(400);
    assertThat(reply.body()).contains("Send JSON with a text");
  }

  private static CompletableFuture<HttpResponse<String>> post(String body) {
    URI address = URI.create("http://localhost:" + service.port() + "/classify");
    return CLIENT.sendAsync(
        HttpRequest.newBuilder(address).POST(HttpRequest.BodyPublishers.ofString(body)).build(),
        HttpResponse.BodyHandlers.ofString());
  }
}
