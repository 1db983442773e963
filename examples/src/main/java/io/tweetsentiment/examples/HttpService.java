package io.tweetsentiment.examples;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.api.Tweet;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * Serves one classifier from many threads, with no lock or pool around it. Argument: the port.
 *
 * <pre>curl localhost:8080/classify -d '{"topic": "Zorb", "text": "I love Zorb"}'</pre>
 */
public final class HttpService implements AutoCloseable {
  private static final StreamReadConstraints ONE_MEGABYTE =
      StreamReadConstraints.builder().maxDocumentLength(1 << 20).build();
  private static final ObjectMapper JSON =
      new ObjectMapper(JsonFactory.builder().streamReadConstraints(ONE_MEGABYTE).build());
  private static final Map<String, String> USAGE =
      Map.of("error", "Send JSON with a text of up to 100,000 characters, and a topic if any.");

  private final SentimentClassifier classifier = SentimentClassifier.load();
  private final ExecutorService threads = Executors.newFixedThreadPool(8);
  private final HttpServer server;

  public static void main(String[] args) throws IOException {
    HttpService service = new HttpService(Integer.parseInt(args[0]));
    Runtime.getRuntime().addShutdownHook(new Thread(service::close));
    System.out.println("Listening on http://localhost:" + service.port() + "/classify");
  }

  HttpService(int port) throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
    server.createContext("/classify", this::classify);
    server.setExecutor(threads);
    server.start();
  }

  private void classify(HttpExchange exchange) throws IOException {
    try {
      Tweet tweet = JSON.readValue(exchange.getRequestBody(), Tweet.class);
      if (tweet == null) {
        reply(exchange, 400, USAGE);
        return;
      }
      Prediction answer = classifier.classify(tweet);
      reply(exchange, 200, Map.of("label", answer.label().toString(), "score", answer.score()));
    } catch (JacksonException e) {
      reply(exchange, 400, USAGE);
    }
  }

  private static void reply(HttpExchange exchange, int status, Object body) throws IOException {
    try (exchange) {
      exchange.getResponseHeaders().set("Content-Type", "application/json");
      exchange.sendResponseHeaders(status, 0);
      JSON.writeValue(exchange.getResponseBody(), body);
    }
  }

  int port() {
    return server.getAddress().getPort();
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdown();
    classifier.close();
  }
}
