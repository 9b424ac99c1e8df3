package gridsolver.api;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Map;

/** A problem in the form of RFC 9457. */
public record ProblemDetails(ApiException problem) implements JsonWritable {
  public static final String CONTENT_TYPE = "application/problem+json";

  @Override
  public void writeFields(JsonGenerator json) throws IOException {
    json.writeNumberField("status", problem.code().status());
    json.writeStringField("title", problem.code().title());
    json.writeStringField("code", problem.code().label());
    json.writeStringField("detail", problem.detail());
    ValidationRule rule = problem.rule();
    if (rule != null) {
      json.writeStringField("rule", rule.label());
    }
    if (problem.line() > 0) {
      json.writeNumberField("line", problem.line());
      json.writeNumberField("column", problem.column());
    }
    ApiException.Cell cell = problem.cell();
    if (cell != null) {
      json.writeFieldName("cell");
      json.writeArray(new int[] {cell.row(), cell.column()}, 0, 2);
    }
    if (!problem.counts().isEmpty()) {
      json.writeObjectFieldStart("counts");
      for (Map.Entry<Count, Long> count : problem.counts().entrySet()) {
        json.writeNumberField(count.getKey().label(), count.getValue());
      }
      json.writeEndObject();
    }
  }
}
