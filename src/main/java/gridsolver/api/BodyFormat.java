package gridsolver.api;

/** Tells JSON from text by the body alone, since curl sends a form type by default. */
final class BodyFormat {
  private BodyFormat() {}

  /**
   * Whether the body is an empty object, or starts with a brace, a name and a colon. The quotes may
   * be missing, as when a Windows shell ate them, so that this is reported as the JSON error that
   * it is.
   */
  static boolean isJsonObject(String body) {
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

  /** Whether the body may be a JSON array. Rows in brackets, one a line, are text. */
  static boolean opensLikeAnArray(String body) {
    return body.startsWith("[", skipSpace(body, 0));
  }

  private static int skipSpace(String body, int from) {
    int index = from;
    while (index < body.length() && (body.charAt(index) <= ' ' || body.charAt(index) == '\uFEFF')) {
      index++;
    }
    return index;
  }
}
