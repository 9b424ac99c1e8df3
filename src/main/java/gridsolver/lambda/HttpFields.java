package gridsolver.lambda;

import com.amazonaws.services.lambda.runtime.events.APIGatewayProxyRequestEvent;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import gridsolver.api.problem.Problem;
import gridsolver.api.read.Json;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Collects the fields of an API Gateway event, in payload format 1.0 or 2.0. Any of them may be
 * null; one of an unexpected type counts as absent.
 */
final class HttpFields {
  private final APIGatewayProxyRequestEvent request = new APIGatewayProxyRequestEvent();
  private final Map<String, List<String>> headers = new HashMap<>();
  private final Map<String, List<String>> query = new LinkedHashMap<>();
  private String rawQuery = "";

  /** Reads the field's value if it is one of ours. */
  void read(String name, JsonParser json) throws IOException {
    switch (name) {
      case "httpMethod" -> request.setHttpMethod(json.getValueAsString(request.getHttpMethod()));
      case "resource" -> request.setResource(json.getValueAsString());
      case "path", "rawPath" -> request.setPath(json.getValueAsString());
      case "body" -> request.setBody(body(json));
      case "isBase64Encoded" -> request.setIsBase64Encoded(json.getValueAsBoolean());
      case "rawQueryString" -> rawQuery = json.getValueAsString("");
      case "headers", "multiValueHeaders" -> readValues(json, headers);
      // A repeated name is whole only in the second; the values that both hold are equal.
      case "queryStringParameters", "multiValueQueryStringParameters" -> readValues(json, query);
      case "requestContext", "http" -> {
        for (String inner = firstField(json); inner != null; inner = nextField(json)) {
          if (inner.equals("http")) {
            read(inner, json);
          } else if (name.equals("http") && inner.equals("method")) {
            read("httpMethod", json);
          }
        }
      }
      default -> {}
    }
  }

  boolean isHttp() {
    return request.getHttpMethod() != null;
  }

  HttpCall toEvent() {
    request.setMultiValueHeaders(headers);
    // Format 2.0 joins a repeated name's values with commas, so its raw query is the better source.
    request.setMultiValueQueryStringParameters(rawQuery.isEmpty() ? query : Map.of());
    return new HttpCall(request, rawQuery);
  }

  private static @Nullable String body(JsonParser json) throws IOException {
    if (json.currentToken().isStructStart()) {
      throw Problem.invalid(
          "The event's body is "
              + Json.describe(json)
              + ", but API Gateway sends it as a string."
              + " Quote it, or send the request itself as the event.");
    }
    return json.currentToken() == JsonToken.VALUE_NULL ? null : Json.longText(json);
  }

  private static void readValues(JsonParser json, Map<String, List<String>> into)
      throws IOException {
    for (String name = firstField(json); name != null; name = nextField(json)) {
      into.putIfAbsent(name, new ArrayList<>());
      if (json.currentToken() == JsonToken.START_ARRAY) {
        while (json.nextToken() != JsonToken.END_ARRAY) {
          add(json.skipChildren().getValueAsString(), into.get(name));
        }
      } else {
        add(json.getValueAsString(), into.get(name));
      }
    }
  }

  private static void add(@Nullable String value, @Nullable List<String> values) {
    if (value != null && values != null) {
      values.add(value);
    }
  }

  /** Steps into an object, onto its first value. Returns its name; null if there is none. */
  static @Nullable String firstField(JsonParser json) throws IOException {
    return json.currentToken() == JsonToken.START_OBJECT ? advance(json) : null;
  }

  /** Steps past what is left of a value, onto the next. Returns its name; null at the end. */
  static @Nullable String nextField(JsonParser json) throws IOException {
    return advance(json.skipChildren());
  }

  private static @Nullable String advance(JsonParser json) throws IOException {
    String name = json.nextFieldName();
    if (name != null) {
      json.nextToken();
    }
    return name;
  }
}
