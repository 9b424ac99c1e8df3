package gridsolver.lambda;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.amazonaws.services.lambda.runtime.events.APIGatewayProxyRequestEvent;
import gridsolver.api.Action;
import gridsolver.api.ApiException;
import gridsolver.api.Excerpt;
import gridsolver.api.Format;
import gridsolver.api.InvalidUtf8;
import gridsolver.api.Option;
import gridsolver.api.Options;
import gridsolver.api.RequestReader;
import java.net.URLDecoder;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * An event from a REST API, an HTTP API or a function URL, in the shape of the first.
 *
 * @param rawQuery the undecoded query string, which only the other two send
 * @param requestId the gateway's id, which the caller gets in {@code x-amzn-RequestId}; or empty
 */
record HttpEvent(APIGatewayProxyRequestEvent event, String rawQuery, String requestId)
    implements Event {
  /** The path, which may start with a stage or a custom domain's prefix. */
  String path() {
    String resource = event.getResource();
    boolean isExact = resource != null && resource.startsWith("/") && !resource.contains("{");
    String path = isExact ? resource : Objects.requireNonNullElse(event.getPath(), "/");
    return path.length() > 1 && path.endsWith("/") ? path.substring(0, path.length() - 1) : path;
  }

  Options options(RequestReader<?> reader, Action action) {
    Options options = Options.NONE;
    for (Map.Entry<String, List<String>> parameter :
        event.getMultiValueQueryStringParameters().entrySet()) {
      for (String value : parameter.getValue()) {
        options = with(options, reader.option(parameter.getKey(), action), value);
      }
    }
    for (String pair : rawQuery.split("&", -1)) {
      if (!pair.isEmpty()) {
        String[] parts = pair.split("=", 2);
        options =
            with(
                options,
                reader.option(decode(parts[0]), action),
                parts.length == 2 ? decode(parts[1]) : "");
      }
    }
    return options;
  }

  private static Options with(Options options, Option<?> option, String value) {
    return options.with(option, InvalidUtf8.reject(option.label(), value));
  }

  private static String decode(String encoded) {
    try {
      return URLDecoder.decode(encoded, UTF_8);
    } catch (IllegalArgumentException malformed) {
      throw ApiException.invalid(
          "The query string has a broken escape in "
              + Excerpt.of(encoded)
              + ". Write a percent sign as %25.");
    }
  }

  /** The body. A REST API has already inflated it, whatever {@code Content-Encoding} says. */
  String body() {
    String body = Objects.requireNonNullElse(event.getBody(), "");
    if (!Boolean.TRUE.equals(event.getIsBase64Encoded())) {
      return body;
    }
    try {
      return new String(Base64.getDecoder().decode(body), UTF_8);
    } catch (IllegalArgumentException malformed) {
      throw ApiException.invalid(
          "The event says isBase64Encoded, but its body "
              + Excerpt.of(body)
              + " is not base64. Encode it, or set that to false.");
    }
  }

  /**
   * The format that {@code Accept} names, if it names just one type and that is ours; else JSON.
   */
  Format acceptedFormat() {
    Set<String> types = new HashSet<>();
    for (Map.Entry<String, List<String>> header : event.getMultiValueHeaders().entrySet()) {
      if (header.getKey().equalsIgnoreCase("accept")) {
        for (String range : String.join(",", header.getValue()).split(",", -1)) {
          types.add(range.split(";", 2)[0].strip().toLowerCase(Locale.ROOT));
        }
      }
    }
    for (Format format : Format.values()) {
      if (types.size() == 1 && types.contains(format.mediaType())) {
        return format;
      }
    }
    return Format.JSON;
  }
}
