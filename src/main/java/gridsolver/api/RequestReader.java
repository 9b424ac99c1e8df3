package gridsolver.api;

import gridsolver.api.JsonRequestReader.Scope;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads one puzzle's requests. Errors are kept in {@link Request#problem}, not thrown, except for
 * gzip and JSON that does not parse.
 *
 * @param options the options of each action that the puzzle has
 */
public record RequestReader<G>(GridSyntax<G> syntax, Map<Action, List<Option<?>>> options) {
  /** The option that a query parameter names. */
  public Option<?> option(String name, Action action) {
    Option<?> option = find(name);
    if (option == null) {
      throw unknown(name, action);
    }
    return option;
  }

  @Nullable Option<?> find(String name) {
    for (List<Option<?>> ofAction : options.values()) {
      for (Option<?> option : ofAction) {
        if (option.label().equals(name)) {
          return option;
        }
      }
    }
    return Option.WHOLE.label().equals(name) ? Option.WHOLE : null;
  }

  ApiException unknown(String name, Action action) {
    List<Option<?>> taken = options.get(action);
    return ApiException.invalid(
        Excerpt.of(name)
            + " is not a name that this request takes. A grid goes in the body, as grid, text or cases"
            + (taken == null ? "." : "; the options are " + Options.labels(taken) + "."));
  }

  /**
   * Reads an HTTP body, a file or an S3 object: a JSON object, a JSON array or the text form. The
   * body alone decides which, since curl sends a form type by default.
   *
   * @param given the options that came beside the body, which it may repeat but not contradict
   */
  public Request<G> fromBody(String body, Action action, Options given) {
    InvalidUtf8.rejectGzip(body);
    if (isJsonObject(body)) {
      return readWhole(body, Scope.BODY, action, given, 0);
    }
    if (body.startsWith("[", skipSpace(body, 0))) {
      try {
        return readWhole(body, Scope.BODY, action, given, 0);
      } catch (ApiException notJson) {
        // Rows in brackets, one a line, are text.
      }
    }
    try {
      G grid = body.isBlank() ? null : syntax.fromText(body);
      return Request.of(action, given, grid, null);
    } catch (ApiException problem) {
      return Request.of(action, given, null, problem);
    }
  }

  /** Reads the JSON of a direct invocation, which names its own action and may name S3 objects. */
  public Request<G> fromEvent(String event) {
    return readWhole(event, Scope.EVENT, null, Options.NONE, 0);
  }

  /** Reads one line of a JSON Lines file as a case. Nothing is thrown. */
  public Request<G> fromLine(String line, long number) {
    try {
      return readWhole(line, Scope.CASE, Action.SOLVE, Options.NONE, number - 1);
    } catch (ApiException problem) {
      return Request.of(
          Action.SOLVE,
          Options.NONE,
          null,
          problem.withHint("Each line must be one whole JSON object."));
    }
  }

  private Request<G> readWhole(
      String text, Scope where, @Nullable Action action, Options given, long linesBefore) {
    return JsonInput.parse(text, linesBefore, new JsonRequestReader<>(this, where, action, given));
  }

  /**
   * Whether the body is an empty object, or starts with a brace, a name and a colon. The quotes may
   * be missing, as when a Windows shell ate them, so that this is reported as the JSON error that
   * it is.
   */
  private static boolean isJsonObject(String body) {
    int index = skipSpace(body, 0);
    if (!body.startsWith("{", index)) {
      return false;
    }
    int nameStart = skipSpace(body, index + 1);
    index = nameStart;
    while (index < body.length() && ":,{}[]\n".indexOf(body.charAt(index)) < 0) {
      index++;
    }
    return body.startsWith("}", nameStart) || body.startsWith(":", skipSpace(body, index));
  }

  private static int skipSpace(String body, int from) {
    int index = from;
    while (index < body.length() && (body.charAt(index) <= ' ' || body.charAt(index) == '\uFEFF')) {
      index++;
    }
    return index;
  }
}
