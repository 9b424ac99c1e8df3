package gridsolver.api;

/**
 * A stretch of text that may hold one row, and that knows its place for error messages.
 *
 * @param number the line's number from 1
 * @param origin the index in {@code text} of column 1
 */
public record Line(String text, int start, int end, int number, int origin) {
  /** A row that stands by itself. */
  public static Line of(String row) {
    return new Line(row, 0, row.length(), 1, 0);
  }

  Line slice(int from, int to) {
    return new Line(text, from, to, number, origin);
  }

  public String content() {
    return text.substring(start, end);
  }

  public WordCursor words() {
    return new WordCursor(this);
  }

  public int wordCount() {
    int count = 0;
    for (WordCursor words = words(); words.next(); ) {
      count++;
    }
    return count;
  }

  String excerpt() {
    return Excerpt.of(content().strip());
  }

  public ApiException error(ValidationRule rule, String detail) {
    return errorAt(start, rule, detail);
  }

  public ApiException errorAt(int index, ValidationRule rule, String detail) {
    int column = text.codePointCount(origin, index) + 1;
    return ApiException.invalid(detail).withRule(rule).at(number, column, "");
  }
}
