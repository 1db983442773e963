package io.tweetsentiment.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpServer;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Opens a report in headless Chromium, through {@code probe.html} on a loopback server. */
final class Chromium {
  /**
   * What the browser shows at a phone's width.
   *
   * @param marks the visible data points of each chart
   * @param broken charts with a coordinate or label that is no number
   * @param sideways how many pixels the page scrolls sideways
   * @param outside elements that reach past the right edge
   * @param injected elements and handlers that only a hostile text could have made
   */
  record Seen(
      int charts,
      List<Integer> marks,
      int broken,
      int sideways,
      int outside,
      int scripts,
      int injected,
      List<String> names,
      List<String> quotes) {}

  private static final String FLAGS =
      "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking"
          + " --disable-component-update --disable-sync --no-proxy-server"
          + " --virtual-time-budget=5000 --dump-dom";

  private Chromium() {}

  /** Skips the test if there is no Chromium, and fails it if the page asks for any other file. */
  static Seen open(Path report, Path scratch) throws IOException, InterruptedException {
    Optional<Path> browser = onPath();
    assumeTrue(browser.isPresent(), "Skipped: there is no chromium on the PATH.");
    List<String> requests = new CopyOnWriteArrayList<>();
    HttpServer server = serve(report, requests);
    try {
      String dom = dump(browser.get(), server.getAddress().getPort(), scratch);
      assertThat(requests).isSubsetOf("/", "/report", "/favicon.ico");
      String found = dom.substring(dom.indexOf("<pre>") + "<pre>".length(), dom.indexOf("</pre>"));
      return new ObjectMapper().readValue(URLDecoder.decode(found, UTF_8), Seen.class);
    } finally {
      server.stop(0);
    }
  }

  private static Optional<Path> onPath() {
    return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
        .flatMap(folder -> Stream.of("chromium", "chromium-browser").map(n -> Path.of(folder, n)))
        .filter(Files::isExecutable)
        .findFirst();
  }

  private static HttpServer serve(Path report, List<String> requests) throws IOException {
    HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    server.createContext(
        "/",
        exchange -> {
          String path = exchange.getRequestURI().getPath();
          requests.add(path);
          try (exchange;
              InputStream page =
                  path.equals("/report")
                      ? Files.newInputStream(report)
                      : Chromium.class.getResourceAsStream("probe.html")) {
            exchange.getResponseHeaders().set("Content-Type", "text/html");
            exchange.sendResponseHeaders(200, 0);
            page.transferTo(exchange.getResponseBody());
          }
        });
    server.start();
    return server;
  }

  private static String dump(Path browser, int port, Path scratch)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(browser.toString()));
    command.addAll(List.of(FLAGS.split(" ")));
    command.add("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
    command.add("--user-data-dir=" + scratch.resolve("profile"));
    if (System.getProperty("user.name").equals("root")) {
      command.add("--no-sandbox"); // it does not start as root otherwise
    }
    command.add("http://127.0.0.1:" + port + "/");
    Path dom = scratch.resolve("dom.html");
    Path log = scratch.resolve("chromium.log");
    Process process =
        new ProcessBuilder(command)
            .redirectOutput(dom.toFile())
            .redirectError(log.toFile())
            .start();
    try {
      assertThat(process.waitFor(2, TimeUnit.MINUTES)).as("Chromium ends").isTrue();
      assertThat(process.exitValue()).as(Files.readString(log)).isZero();
      return Files.readString(dom);
    } finally {
      process.descendants().forEach(ProcessHandle::destroy);
      process.destroy();
    }
  }
}
