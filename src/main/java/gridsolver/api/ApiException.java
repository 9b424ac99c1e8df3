package gridsolver.api;

import java.io.Serializable;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A failure to show the caller. Its detail names the value, the rule and the fix. */
public final class ApiException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** A cell of a grid, counted from 0. */
  public record Cell(int row, int column) implements Serializable {}

  /**
   * A place in a text, counted from 1.
   *
   * @param words the place as the detail repeats it, for plain messages
   */
  private record Location(long line, int column, String words) implements Serializable {}

  private final ErrorCode code;
  private final String reason;
  private final @Nullable ValidationRule rule;
  private final @Nullable Location location;
  private final @Nullable Cell cell;
  private final EnumMap<Count, Long> counts = new EnumMap<>(Count.class);

  public ApiException(ErrorCode code, String detail) {
    this(code, detail, null, null, null, null);
  }

  private ApiException(
      ErrorCode code,
      String reason,
      @Nullable ValidationRule rule,
      @Nullable Location location,
      @Nullable Cell cell,
      @Nullable Throwable cause) {
    // No stack trace: a batch can hold thousands of these, and none is a bug.
    super(null, cause, true, false);
    this.code = code;
    this.reason = reason;
    this.rule = rule;
    this.location = location;
    this.cell = cell;
  }

  private ApiException copy(
      String reason,
      @Nullable ValidationRule rule,
      @Nullable Location place,
      @Nullable Cell cell,
      @Nullable Throwable cause) {
    ApiException copy = new ApiException(code, reason, rule, place, cell, cause);
    copy.counts.putAll(counts);
    return copy;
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

  /** A bug of ours, or a failure of a service that we use. */
  public static ApiException internal(String detail, Throwable cause) {
    return new ApiException(ErrorCode.INTERNAL, detail).causedBy(cause);
  }

  /** The same problem, with a cause for the log. */
  public ApiException causedBy(Throwable cause) {
    return copy(reason, rule, location, cell, cause);
  }

  /** The same problem with one more sentence of advice. */
  public ApiException withHint(String hint) {
    return copy(reason + " " + hint, rule, location, cell, getCause());
  }

  public ApiException withRule(ValidationRule broken) {
    return copy(reason, broken, location, cell, getCause());
  }

  public ApiException withCell(int row, int column) {
    return copy(reason, rule, location, new Cell(row, column), getCause());
  }

  /** The same problem, with one of the numbers in its detail as a field. */
  public ApiException with(Count count, long value) {
    ApiException copy = copy(reason, rule, location, cell, getCause());
    copy.counts.put(count, value);
    return copy;
  }

  /** The same problem, with a row's width and the width that it should have. */
  public ApiException withWidths(int width, int expected) {
    return with(Count.WIDTH, width).with(Count.EXPECTED_WIDTH, expected);
  }

  /**
   * The same problem at this place in a text, instead of any earlier one.
   *
   * @param path what stands there in JSON, such as {@code grid[1][2]}; or nothing
   */
  public ApiException at(long line, int column, String path) {
    String words =
        "Line " + line + ", column " + column + (path.isEmpty() ? "" : " (" + path + ")");
    return copy(reason, rule, new Location(line, column, words), cell, getCause());
  }

  public ErrorCode code() {
    return code;
  }

  public String detail() {
    return location == null ? reason : location.words() + ": " + reason;
  }

  @Override
  public String getMessage() {
    return code.label() + ": " + detail();
  }

  public @Nullable ValidationRule rule() {
    return rule;
  }

  /** The line in error, from 1; or 0 if the error has no place in a text. */
  public long line() {
    return location == null ? 0 : location.line();
  }

  /** The column in error, from 1; or 0 if the error has no place in a text. */
  public int column() {
    return location == null ? 0 : location.column();
  }

  /** The cell in error, if just one is. */
  public @Nullable Cell cell() {
    return cell;
  }

  public Map<Count, Long> counts() {
    return Collections.unmodifiableMap(counts);
  }
}
