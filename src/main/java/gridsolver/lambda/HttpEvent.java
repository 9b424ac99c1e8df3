package gridsolver.lambda;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import gridsolver.api.Action;
import gridsolver.api.ApiException;
import gridsolver.api.Excerpt;
import gridsolver.api.Format;
import gridsolver.api.InvalidUtf8;
import gridsolver.api.Option;
import gridsolver.api.Options;
import gridsolver.api.RequestReader;
import java.io.IOException;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * An event from a REST API, an HTTP API or a function URL, in payload format 1.0 or 2.0. Any field
 * may be null, and one of an unexpected type counts as absent.
 */
final class HttpEvent implements Event {
  private final Map<String, List<String>> headers = new HashMap<>();
  private final Map<String, List<String>> query = new LinkedHashMap<>();
  private String method = "";
  private String resource = "";
  private String path = "/";
  private String body = "";
  private boolean isBase64Encoded;
  private String rawQuery = "";
  private String requestId = "";

  /** Reads the current value if the field is one of ours. The caller skips what is left unread. */
  void read(String name, JsonParser parser) throws IOException {
    switch (name) {
      case "httpMethod" -> method = parser.getValueAsString(method);
      case "resource" -> resource = parser.getValueAsString("");
      case "path", "rawPath" -> path = parser.getValueAsString("/");
      case "body" -> body = readBody(parser);
      case "isBase64Encoded" -> isBase64Encoded = parser.getText().equals("true");
      case "rawQueryString" -> rawQuery = parser.getValueAsString("");
      case "headers", "multiValueHeaders" -> readValues(parser, headers);
      // Only the multi-value field has every value of a repeated name.
      case "queryStringParameters", "multiValueQueryStringParameters" -> readValues(parser, query);
      case "requestContext" -> readContext(parser, "");
      default -> {}
    }
  }

  /** Reads {@code requestContext}, or the object at {@code prefix} inside it. */
  private void readContext(JsonParser parser, String prefix) throws IOException {
    boolean isObject = parser.isExpectedStartObjectToken();
    while (isObject && parser.nextValue() != JsonToken.END_OBJECT) {
      switch (prefix + parser.currentName()) {
        case "requestId" -> requestId = parser.getValueAsString("");
        case "http" -> readContext(parser, "http.");
        case "http.method" -> method = parser.getValueAsString(method);
        default -> {}
      }
      parser.skipChildren();
    }
  }

  private static String readBody(JsonParser parser) throws IOException {
    if (parser.currentToken().isStructStart()) {
      throw ApiException.invalid(
          "The event's body is "
              + (parser.isExpectedStartArrayToken() ? "an array" : "an object")
              + ", but API Gateway sends it as a string."
              + " Quote it, or send the request itself as the event.");
    }
    return parser.getValueAsString("");
  }

  /** Reads an object whose fields are each a value, or an array of values. */
  private static void readValues(JsonParser parser, Map<String, List<String>> into)
      throws IOException {
    boolean isObject = parser.isExpectedStartObjectToken();
    while (isObject && parser.nextValue() != JsonToken.END_OBJECT) {
      into.putIfAbsent(parser.currentName(), new ArrayList<>());
      List<String> values = requireNonNull(into.get(parser.currentName()));
      if (parser.isExpectedStartArrayToken()) {
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          addScalar(parser, values);
        }
      } else {
        addScalar(parser, values);
      }
    }
  }

  private static void addScalar(JsonParser parser, List<String> values) throws IOException {
    String value = parser.getValueAsString();
    if (value != null) {
      values.add(value);
    }
    parser.skipChildren();
  }

  /** Empty if this is no HTTP event. */
  String method() {
    return method;
  }

  /** The gateway's id, which the caller gets in {@code x-amzn-RequestId}; or empty. */
  String requestId() {
    return requestId;
  }

  /** The path, which may start with a stage or a custom domain's prefix. */
  String path() {
    String exact = resource.startsWith("/") && !resource.contains("{") ? resource : path;
    return exact.length() > 1 && exact.endsWith("/")
        ? exact.substring(0, exact.length() - 1)
        : exact;
  }

  Options options(RequestReader<?> reader, Action action) {
    Options options = Options.NONE;
    // Format 2.0 joins a repeated name's values with commas, so its raw query is the better source.
    Map<String, List<String>> decoded = rawQuery.isEmpty() ? query : Map.of();
    for (Map.Entry<String, List<String>> parameter : decoded.entrySet()) {
      for (String value : parameter.getValue()) {
        options = with(options, reader.option(parameter.getKey(), action), value);
      }
    }
    for (String pair : rawQuery.split("&", -1)) {
      if (!pair.isEmpty()) {
        String[] parts = pair.split("=", 2);
        Option<?> option = reader.option(decode(parts[0]), action);
        options = with(options, option, parts.length == 2 ? decode(parts[1]) : "");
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
    if (!isBase64Encoded) {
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
    for (Map.Entry<String, List<String>> header : headers.entrySet()) {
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
