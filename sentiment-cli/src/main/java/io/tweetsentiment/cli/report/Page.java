package io.tweetsentiment.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.samskivert.mustache.Mustache;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.StringReader;
import java.io.Writer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;

/** Fills a template, escaping every value, and inlines all that the page needs. */
final class Page {
  private static final String D3 = "/META-INF/resources/webjars/d3/7.9.0/";
  private static final ObjectMapper JSON = new ObjectMapper();

  private Page() {}

  static void write(String template, Object view, OutputStream out) throws IOException {
    String script =
        "/* D3: " + read(D3 + "LICENSE") + "*/\n" + read(D3 + "dist/d3.min.js") + read("charts.js");
    Map<String, String> assets =
        Map.of("style", read("report.css"), "script", script, "scriptHash", sha256(script));
    Writer writer = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
    Mustache.compiler()
        .emptyStringIsFalse(true)
        .withLoader(name -> new StringReader(read(name + ".mustache")))
        .compile(read(template + ".mustache"))
        .execute(view, assets, writer);
    writer.flush();
  }

  /** Returns a chart's data, for an attribute that {@code charts.js} reads. */
  static String json(Object data) {
    return JSON.valueToTree(data).toString();
  }

  private static String read(String resource) throws IOException {
    try (InputStream in = Page.class.getResourceAsStream(resource)) {
      return new String(Objects.requireNonNull(in, resource).readAllBytes(), UTF_8);
    }
  }

  /** The page's security policy lets only the script with this hash run. */
  private static String sha256(String script) {
    try {
      byte[] hash = MessageDigest.getInstance("SHA-256").digest(script.getBytes(UTF_8));
      return Base64.getEncoder().encodeToString(hash);
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("Every JDK has SHA-256.", e);
    }
  }
}
