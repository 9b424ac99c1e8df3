package gridsolver.lambda;

import com.fasterxml.jackson.core.JsonParser;
import gridsolver.api.ApiException;
import gridsolver.api.JsonInput;
import java.io.IOException;
import java.util.List;

/**
 * Finds out what kind an event is, in one streaming pass. Binding every event by reflection would
 * double the cold start, and fail on the nulls and strings that real callers send.
 */
final class EventReader implements JsonInput.ValueReader<Event> {
  // No AWS envelope has these at its top, so the rest of a large request need not be read twice.
  private static final List<String> REQUEST_FIELDS = List.of("grid", "text", "cases");

  private final String event;
  private final HttpEventReader http = new HttpEventReader();
  private boolean isEnvelope;
  private String detail = "";

  private EventReader(String event) {
    this.event = event;
  }

  static Event read(String event) {
    return JsonInput.parse(event, 0, new EventReader(event));
  }

  @Override
  public Event read(JsonInput json) throws IOException {
    JsonParser parser = json.parser();
    boolean isObject = parser.isExpectedStartObjectToken();
    while (isObject && parser.nextFieldName() != null) {
      String name = parser.currentName();
      if (REQUEST_FIELDS.contains(name)) {
        return new Event.Direct(event, "direct");
      }
      parser.nextToken();
      switch (name) {
        case "Records" -> {
          return new Event.Records(event);
        }
        case "detail-type" -> isEnvelope = true;
        case "detail" -> readDetail(json);
        default -> http.read(name, json);
      }
      parser.skipChildren();
    }
    if (http.isHttp()) {
      return http.toEvent();
    }
    return isEnvelope ? envelopedRequest() : new Event.Direct(event, "direct");
  }

  /** Scheduler sends {@code detail} as a string of JSON, and an EventBridge rule as an object. */
  private void readDetail(JsonInput json) throws IOException {
    isEnvelope = true;
    if (json.parser().currentToken().isScalarValue()) {
      detail = json.parser().getValueAsString("");
    } else {
      int start = json.tokenStart();
      json.parser().skipChildren();
      detail = json.text().substring(start, json.position());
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
