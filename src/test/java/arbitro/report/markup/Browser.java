package arbitro.report.markup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.security.auth.module.UnixSystem;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Headless Chromium, driven through the few WebDriver calls that the tests need. */
final class Browser {
  private static final Pattern STARTED = Pattern.compile("started successfully on port (\\d+)");
  private static final List<String> FLAGS =
      List.of(
          "--headless",
          "--disable-gpu",
          "--disable-quic",
          "--no-first-run",
          "--disable-background-networking",
          "--disable-component-update",
          "--disable-sync",
          "--disable-dev-shm-usage");

  private final ObjectMapper json = new ObjectMapper();
  private final HttpClient http =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .proxy(HttpClient.Builder.NO_PROXY)
          .build();
  private final Process driver;
  private String address = "";

  Browser(Path chromedriver) throws IOException {
    driver =
        new ProcessBuilder(chromedriver.toString(), "--port=0")
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
  }

  void start(Path chromium, Path profile) {
    BufferedReader output = driver.inputReader(UTF_8);
    String port =
        output
            .lines()
            .map(STARTED::matcher)
            .filter(Matcher::find)
            .findFirst()
            .orElseThrow()
            .group(1);
    address = "http://127.0.0.1:" + port + "/session";
    List<String> flags = new ArrayList<>(FLAGS);
    flags.add("--user-data-dir=" + profile);
    if (new UnixSystem().getUid() == 0) {
      // Chromium refuses to start as root with its own sandbox on.
      flags.add("--no-sandbox");
    }
    Map<String, ?> options =
        Map.of("goog:chromeOptions", Map.of("binary", chromium.toString(), "args", flags));
    address +=
        "/"
            + call("POST", "", Map.of("capabilities", Map.of("alwaysMatch", options)))
                .get("sessionId")
                .asText();
  }

  void open(Path page) {
    call("POST", "/url", Map.of("url", page.toUri().toString()));
  }

  /** Makes the page believe that it is on such a device. */
  void emulate(int width, String media, String scheme) {
    devTools(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", 900, "deviceScaleFactor", 1, "mobile", false));
    devTools(
        "Emulation.setEmulatedMedia",
        Map.of(
            "media",
            media,
            "features",
            List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
  }

  void click(String selector) {
    call("POST", element(selector) + "/click", Map.of());
  }

  void type(String selector, String text) {
    call("POST", element(selector) + "/value", Map.of("text", text));
  }

  JsonNode evaluate(String expression) {
    return call(
        "POST", "/execute/sync", Map.of("script", "return " + expression, "args", List.of()));
  }

  /** The text of each element that matches and is on show. */
  List<String> texts(String selector) {
    List<String> texts = new ArrayList<>();
    evaluate(
            "[...document.querySelectorAll(`"
                + selector
                + "`)].filter(e => e.checkVisibility()).map(e => e.textContent.trim())")
        .forEach(text -> texts.add(text.asText()));
    return texts;
  }

  void quit() throws InterruptedException {
    try {
      call("DELETE", "", Map.of());
    } finally {
      driver.descendants().forEach(ProcessHandle::destroyForcibly);
      driver.destroyForcibly().waitFor();
    }
  }

  private String element(String selector) {
    return "/element/"
        + call("POST", "/element", Map.of("using", "css selector", "value", selector))
            .elements()
            .next()
            .asText();
  }

  private void devTools(String command, Map<String, ?> parameters) {
    call("POST", "/goog/cdp/execute", Map.of("cmd", command, "params", parameters));
  }

  private JsonNode call(String method, String path, Map<String, ?> body) {
    try {
      HttpRequest request =
          HttpRequest.newBuilder(URI.create(address + path))
              .timeout(Duration.ofMinutes(2))
              .method(method, HttpRequest.BodyPublishers.ofString(json.writeValueAsString(body)))
              .build();
      HttpResponse<String> response = http.send(request, HttpResponse.BodyHandlers.ofString());
      assertThat(response.statusCode()).as("%s: %s", path, response.body()).isEqualTo(200);
      return json.readTree(response.body()).get("value");
    } catch (IOException | InterruptedException e) {
      throw new AssertionError("chromedriver did not answer " + path, e);
    }
  }
}
