package gridsolver.api;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Something that a reply shows as a JSON object. */
public interface JsonWritable {
  /** Writes the fields, without the braces around them. */
  void writeFields(JsonGenerator json) throws IOException;

  default void writeField(String name, JsonGenerator json) throws IOException {
    json.writeObjectFieldStart(name);
    writeFields(json);
    json.writeEndObject();
  }

  default ReplyBuffer toJson(ReplyLimit cap) {
    ReplyBuffer buffer = new ReplyBuffer(cap);
    try {
      // Not closed on a failure: closing flushes, which would only hit the cap again.
      JsonGenerator json = Json.FACTORY.createGenerator(buffer);
      json.writeStartObject();
      writeFields(json);
      json.writeEndObject();
      json.close();
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return buffer;
  }
}
