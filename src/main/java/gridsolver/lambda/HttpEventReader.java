package gridsolver.lambda;

import static java.util.Objects.requireNonNull;

import com.amazonaws.services.lambda.runtime.events.APIGatewayProxyRequestEvent;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import gridsolver.api.ApiException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Collects the fields of an API Gateway event, in payload format 1.0 or 2.0. Any of them may be
 * null; one of an unexpected type counts as absent.
 */
final class HttpEventReader {
  private final APIGatewayProxyRequestEvent request = new APIGatewayProxyRequestEvent();
  private final Map<String, List<String>> headers = new HashMap<>();
  private final Map<String, List<String>> query = new LinkedHashMap<>();
  private String method = "";
  private String rawQuery = "";
  private String requestId = "";

  /** Reads the current value if the field is one of ours. The caller skips what is left unread. */
  void read(String name, JsonParser parser) throws IOException {
    switch (name) {
      case "httpMethod" -> method = parser.getValueAsString(method);
      case "resource" -> request.setResource(parser.getValueAsString(""));
      case "path", "rawPath" -> request.setPath(parser.getValueAsString("/"));
      case "body" -> request.setBody(body(parser));
      case "isBase64Encoded" -> request.setIsBase64Encoded(parser.getText().equals("true"));
      case "rawQueryString" -> rawQuery = parser.getValueAsString("");
      case "headers", "multiValueHeaders" -> readValues(parser, headers);
      // A repeated name is whole only in the second; the values that both hold are equal.
      case "queryStringParameters", "multiValueQueryStringParameters" -> readValues(parser, query);
      case "requestContext" -> readContext(parser, "");
      default -> {}
    }
  }

  /** Reads {@code requestContext}, or the object at {@code path} inside it. */
  private void readContext(JsonParser parser, String path) throws IOException {
    boolean isObject = parser.isExpectedStartObjectToken();
    while (isObject && parser.nextValue() != JsonToken.END_OBJECT) {
      switch (path + parser.currentName()) {
        case "requestId" -> requestId = parser.getValueAsString("");
        case "http" -> readContext(parser, "http.");
        case "http.method" -> method = parser.getValueAsString(method);
        default -> {}
      }
      parser.skipChildren();
    }
  }

  boolean isHttp() {
    return !method.isEmpty();
  }

  HttpEvent toEvent() {
    request.setHttpMethod(method);
    request.setMultiValueHeaders(headers);
    // Format 2.0 joins a repeated name's values with commas, so its raw query is the better source.
    request.setMultiValueQueryStringParameters(rawQuery.isEmpty() ? query : Map.of());
    return new HttpEvent(request, rawQuery, requestId);
  }

  private static String body(JsonParser parser) throws IOException {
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
}
