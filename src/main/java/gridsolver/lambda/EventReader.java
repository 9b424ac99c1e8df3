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

  private final byte[] event;
  private final HttpEvent http = new HttpEvent();
  private boolean isEnvelope;
  private String detail = "";

  private EventReader(byte[] event) {
    this.event = event;
  }

  /** Jackson reads a large body from bytes in less than half the time that it takes from text. */
  static Event read(byte[] event) {
    // An event that was saved in a file may start with a byte-order mark.
    boolean hasMark = new String(event, 0, Math.min(3, event.length), UTF_8).equals("\uFEFF");
    EventReader reader =
        new EventReader(hasMark ? Arrays.copyOfRange(event, 3, event.length) : event);
    try (JsonParser parser = Json.FACTORY.createParser(reader.event)) {
      return reader.read(parser);
    } catch (IOException notJson) {
      return reader.direct(); // The request's reader says where the JSON is wrong.
    }
  }

  private Event direct() {
    return new Event.Direct(new String(event, UTF_8), "direct");
  }

  private Event read(JsonParser parser) throws IOException {
    boolean isObject = parser.nextToken() == JsonToken.START_OBJECT;
    while (isObject && parser.nextFieldName() != null) {
      String name = parser.currentName();
      if (REQUEST_FIELDS.contains(name)) {
        return direct();
      }
      parser.nextToken();
      switch (name) {
        case "Records" -> {
          return new Event.Records(new String(event, UTF_8));
        }
        case "detail-type" -> isEnvelope = true;
        case "detail" -> readDetail(parser);
        default -> http.read(name, parser);
      }
      parser.skipChildren();
    }
    if (http.isHttp()) {
      return http;
    }
    return isEnvelope ? envelopedRequest() : direct();
  }

  /** Scheduler sends {@code detail} as a string of JSON, and an EventBridge rule as an object. */
  private void readDetail(JsonParser parser) throws IOException {
    isEnvelope = true;
    if (parser.currentToken().isScalarValue()) {
      detail = parser.getValueAsString("");
    } else {
      int start = (int) parser.currentTokenLocation().getByteOffset();
      int end = (int) parser.skipChildren().currentLocation().getByteOffset();
      detail = new String(event, start, end - start, UTF_8);
    }
  }

  private Event envelopedRequest() {
    if (detail.matches("\\s*+(\\{\\s*+})?\\s*+")) {
      throw ApiException.invalid(
          "The EventBridge event has an empty detail. Set the target's Input, or the event's detail, to a request:"
              + " {\"grid\": [...]}, or {\"input\": \"s3://BUCKET/KEY\", \"output\": \"s3://BUCKET/KEY\"}.");
    }
    return new Event.Direct(detail, "eventbridge");
  }
}
