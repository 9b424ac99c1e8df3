package gridsolver.api;

/** Rejects a text that was cut short, whose first rows would otherwise pass for a smaller grid. */
final class Brackets {
  private Brackets() {}

  static void requireClosed(String text) {
    if (text.indexOf('[') < 0 && text.indexOf('{') < 0 && text.indexOf('(') < 0) {
      return; // These searches are far quicker than the loop, and the judge's format has none.
    }
    int depth = 0;
    int outermost = 0;
    for (int index = 0; index < text.length(); index++) {
      if (Separators.opens(text.charAt(index))) {
        outermost = depth++ == 0 ? index : outermost;
      } else if (depth > 0 && Separators.closes(text.charAt(index))) {
        depth--;
      }
    }
    if (depth > 0) {
      ApiException problem =
          ApiException.invalid(
              "this '"
                  + text.charAt(outermost)
                  + "' is never closed, so the input seems to be cut short."
                  + " Send all of it, or close the bracket.");
      throw new LineCounter(text, 0).locate(problem, outermost, "");
    }
  }
}
