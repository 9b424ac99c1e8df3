package gridsolver.lambda;

import com.fasterxml.jackson.core.JsonGenerator;
import gridsolver.api.JsonWritable;
import java.io.IOException;
import java.util.Map;

/** A response as API Gateway takes it from a function. It answers any other key with a 502. */
record HttpResponse(int status, Map<String, String> headers, String body) implements JsonWritable {
  @Override
  public void writeFields(JsonGenerator json) throws IOException {
    json.writeNumberField("statusCode", status);
    json.writeObjectFieldStart("headers");
    for (Map.Entry<String, String> header : headers.entrySet()) {
      json.writeStringField(header.getKey(), header.getValue());
    }
    // The gateway adds no CORS headers to a function's response.
    json.writeStringField("Access-Control-Allow-Origin", "*");
    json.writeStringField(
        "Access-Control-Expose-Headers", "Server-Timing, Gridsolver-Seed, x-amzn-RequestId");
    json.writeStringField("Timing-Allow-Origin", "*");
    json.writeStringField("Vary", "Accept");
    json.writeStringField("X-Content-Type-Options", "nosniff");
    json.writeEndObject();
    json.writeStringField("body", body);
    json.writeBooleanField("isBase64Encoded", false);
  }
}
