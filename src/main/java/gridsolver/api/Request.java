package gridsolver.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A request as it was read, or one case of a batch.
 *
 * @param problem the first error in it. It is kept, not thrown, because an invalid case still has
 *     an {@code id} to echo.
 */
public record Request<G>(
    Action action,
    Options options,
    @Nullable G grid,
    @Nullable List<Request<G>> cases,
    @Nullable CaseId id,
    @Nullable String input,
    @Nullable String output,
    @Nullable ApiException problem) {

  /** A request with no cases, id or S3 objects. */
  public static <G> Request<G> of(
      Action action, Options options, @Nullable G grid, @Nullable ApiException problem) {
    return new Request<>(action, options, grid, null, null, null, null, problem);
  }

  /** The same request, with {@code defaults} for the options that it leaves open. */
  public Request<G> withDefaults(Options defaults) {
    return withOptions(options.withDefaults(defaults));
  }

  public Request<G> withOptions(Options others) {
    return new Request<>(action, others, grid, cases, id, input, output, problem);
  }

  public void throwIfInvalid() {
    if (problem != null) {
      throw problem;
    }
  }

  public G requireGrid() {
    if (grid == null) {
      throw ApiException.invalid(
          "The request holds no grid. Send one in the judge's format, or a JSON object with grid, text or cases.");
    }
    return grid;
  }

  /**
   * A case's {@code id}, kept so that it is echoed exactly: a string, or a number as it was
   * written.
   */
  public record CaseId(String text, boolean isString) {}
}
