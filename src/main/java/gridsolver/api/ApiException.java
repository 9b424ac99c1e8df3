package gridsolver.api;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.Serializable;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An error to show the caller, written as RFC 9457 problem details. Its detail names the value, the
 * rule and the fix. The {@code with} methods add to this exception, and return it.
 */
public final class ApiException extends RuntimeException implements JsonWritable {
  public static final String CONTENT_TYPE = "application/problem+json";

  private static final long serialVersionUID = 1L;

  /** A cell of a grid, counted from 0. */
  public record Cell(int row, int column) implements Serializable {}

  private final ErrorCode code;
  private final LinkedHashMap<String, Long> counts = new LinkedHashMap<>();
  private String reason;
  private String location = "";
  private long line;
  private int column;
  private @Nullable ValidationRule rule;
  private @Nullable Cell cell;

  public ApiException(ErrorCode code, String detail) {
    this(code, detail, null);
  }

  public ApiException(ErrorCode code, String detail, @Nullable Throwable cause) {
    // No stack trace: a batch can hold thousands of these, and none is a bug.
    super(null, cause, true, false);
    this.code = code;
    this.reason = detail;
  }

  public static ApiException invalid(String detail) {
    return new ApiException(ErrorCode.INVALID_INPUT, detail);
  }

  public static ApiException tooLarge(String detail) {
    return new ApiException(ErrorCode.TOO_LARGE, detail);
  }

  public static ApiException outOfTime(String detail) {
    return new ApiException(ErrorCode.OUT_OF_TIME, detail);
  }

  /** A bug of ours, or a failure of a service that we use. The cause goes to the log. */
  public static ApiException internal(String detail, Throwable cause) {
    return new ApiException(ErrorCode.INTERNAL, detail, cause);
  }

  /** Adds a sentence of advice. */
  public ApiException withHint(String hint) {
    reason += " " + hint;
    return this;
  }

  public ApiException withRule(ValidationRule rule) {
    this.rule = rule;
    return this;
  }

  public ApiException withCell(int row, int column) {
    cell = new Cell(row, column);
    return this;
  }

  /** Repeats a number of the detail as a field, so that a caller can use it in its own message. */
  public ApiException withCount(String name, long value) {
    counts.put(name, value);
    return this;
  }

  public ApiException withWidths(int width, int expected) {
    return withCount("width", width).withCount("expectedWidth", expected);
  }

  /**
   * Sets the place in the text, counted from 1, instead of any earlier one.
   *
   * @param path the place in JSON, such as {@code grid[1][2]}; or empty
   */
  public ApiException at(long line, int column, String path) {
    this.line = line;
    this.column = column;
    location =
        "Line " + line + ", column " + column + (path.isEmpty() ? ": " : " (" + path + "): ");
    return this;
  }

  public ErrorCode code() {
    return code;
  }

  public String detail() {
    return location + reason;
  }

  @Override
  public String getMessage() {
    return code.label() + ": " + detail();
  }

  public @Nullable ValidationRule rule() {
    return rule;
  }

  /** The line, from 1; or 0 if the error has no place in a text. */
  public long line() {
    return line;
  }

  public int column() {
    return column;
  }

  /** The cell that is wrong, if just one is. */
  public @Nullable Cell cell() {
    return cell;
  }

  @Override
  public void writeFields(JsonGenerator json) throws IOException {
    json.writeNumberField("status", code.status());
    json.writeStringField("title", code.title());
    json.writeStringField("code", code.label());
    json.writeStringField("detail", detail());
    if (rule != null) {
      json.writeStringField("rule", rule.label());
    }
    if (line > 0) {
      json.writeNumberField("line", line);
      json.writeNumberField("column", column);
    }
    if (cell != null) {
      json.writeFieldName("cell");
      json.writeArray(new int[] {cell.row(), cell.column()}, 0, 2);
    }
    if (!counts.isEmpty()) {
      json.writeObjectFieldStart("counts");
      for (Map.Entry<String, Long> count : counts.entrySet()) {
        json.writeNumberField(count.getKey(), count.getValue());
      }
      json.writeEndObject();
    }
  }
}
