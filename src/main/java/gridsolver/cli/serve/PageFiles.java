package gridsolver.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.amazonaws.services.lambda.runtime.events.APIGatewayProxyResponseEvent;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The files of the web page, and the OpenAPI description, from the jar's resources. */
final class PageFiles {
  /** No folder's name has a dot, so no path can leave the page's folder. */
  private static final Pattern PATH = Pattern.compile("(?:/[\\w-]+){1,3}(?:\\.\\w+)?\\.(\\w+)");

  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html",
          "css", "text/css",
          "js", "text/javascript",
          "md", "text/markdown",
          "svg", "image/svg+xml",
          "yaml", "application/yaml");

  /** The server that the OpenAPI file names. */
  private static final String DEFAULT_URL = "http://127.0.0.1:3000";

  private PageFiles() {}

  /** The response with the file at this path, or null if there is none. */
  static @Nullable APIGatewayProxyResponseEvent at(String path, String serverUrl)
      throws IOException {
    Matcher name = PATH.matcher(path.equals("/") ? "/index.html" : path);
    String type = name.matches() ? TYPES.get(name.group(1)) : null;
    try (InputStream file =
        type == null ? null : PageFiles.class.getResourceAsStream("/page" + name.group())) {
      if (file == null) {
        return null;
      }
      String body = new String(file.readAllBytes(), UTF_8);
      return new APIGatewayProxyResponseEvent()
          .withStatusCode(200)
          .withBody(path.equals("/openapi.yaml") ? body.replace(DEFAULT_URL, serverUrl) : body)
          .withHeaders(
              Map.of(
                  "Content-Type",
                  type + "; charset=utf-8",
                  // The rest of the policy is in index.html, where it holds on any host. This part
                  // cannot be.
                  "Content-Security-Policy",
                  "frame-ancestors 'none'",
                  "X-Content-Type-Options",
                  "nosniff",
                  "Cache-Control",
                  "no-cache"));
    }
  }
}
