package gridsolver.lambda;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import gridsolver.api.ApiException;
import gridsolver.api.Json;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/**
 * Finds out what kind an event is, in one streaming pass. Binding every event by reflection would
 * double the cold start, and fail on the nulls and strings that real callers send.
 */
final class EventReader {
  // No AWS envelope has these at its top, so the rest of a large request need not be read twice.
  private static final List<String> REQUEST_FIELDS = List.of("grid", "text", "cases");

  private EventReader() {}

  /** Jackson reads a large body from bytes in less than half the time that it takes from text. */
  static Event read(byte[] bytes) {
    // An event that was saved in a file may start with a byte-order mark.
    boolean hasMark = new String(bytes, 0, Math.min(3, bytes.length), UTF_8).equals("\uFEFF");
    byte[] event = hasMark ? Arrays.copyOfRange(bytes, 3, bytes.length) : bytes;
    try (JsonParser parser = Json.FACTORY.createParser(event)) {
      return read(parser, event);
    } catch (IOException notJson) {
      return direct(event); // The request's reader says where the JSON is wrong.
    }
  }

  private static Event direct(byte[] event) {
    return new Event.Direct(new String(event, UTF_8), "direct");
  }

  private static Event read(JsonParser parser, byte[] event) throws IOException {
    HttpEvent http = new HttpEvent();
    String detail = null; // Only an EventBridge envelope has one.
    boolean isObject = parser.nextToken() == JsonToken.START_OBJECT;
    while (isObject && parser.nextFieldName() != null) {
      String name = parser.currentName();
      if (REQUEST_FIELDS.contains(name)) {
        return direct(event);
      }
      parser.nextToken();
      switch (name) {
        case "Records" -> {
          return new Event.Records(new String(event, UTF_8));
        }
        case "detail-type" -> detail = detail == null ? "" : detail;
        case "detail" -> detail = readDetail(parser, event);
        default -> http.read(name, parser);
      }
      parser.skipChildren();
    }
    if (!http.method().isEmpty()) {
      return http;
    }
    return detail == null ? direct(event) : envelopedRequest(detail);
  }

  /** Scheduler sends {@code detail} as a string of JSON, and an EventBridge rule as an object. */
  private static String readDetail(JsonParser parser, byte[] event) throws IOException {
    if (parser.currentToken().isScalarValue()) {
      return parser.getValueAsString("");
    }
    int start = (int) parser.currentTokenLocation().getByteOffset();
    int end = (int) parser.skipChildren().currentLocation().getByteOffset();
    return new String(event, start, end - start, UTF_8);
  }

  private static Event envelopedRequest(String detail) {
    if (detail.matches("\\s*+(\\{\\s*+})?\\s*+")) {
      throw ApiException.invalid(
          "The EventBridge event has an empty detail. Set the target's Input, or the event's detail, to a request:"
              + " {\"grid\": [...]}, or {\"input\": \"s3://BUCKET/KEY\", \"output\": \"s3://BUCKET/KEY\"}.");
    }
    return new Event.Direct(detail, "eventbridge");
  }
}
