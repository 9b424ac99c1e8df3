package gridsolver.api;

/**
 * Turns an index in a text into a line and a column. Jackson's own count misses line breaks inside
 * strings. It goes on from the last index, so that all of a batch's errors cost one pass.
 */
final class LineCounter {
  private final String text;
  private final long linesBefore;
  private int counted;
  private int line = 1;
  private int column = 1;

  LineCounter(String text, long linesBefore) {
    this.text = text;
    this.linesBefore = linesBefore;
  }

  /** Gives the error the line and column of an index: see {@link ApiException#at}. */
  ApiException locate(ApiException problem, int index, String path) {
    if (index < counted) {
      counted = 0;
      line = 1;
      column = 1;
    }
    for (; counted < index; counted++) {
      char character = text.charAt(counted);
      if (character == '\n' || (character == '\r' && !text.startsWith("\n", counted + 1))) {
        line++;
        column = 1;
      } else if (GridSyntax.takesAColumn(character)) {
        column++;
      }
    }
    return problem.at(linesBefore + line, column, path);
  }
}
