package gridsolver.api.read;

import gridsolver.api.problem.Excerpt;
import gridsolver.api.problem.Problem;

/**
 * A stretch of text that may hold one row, and that knows its place for error messages.
 *
 * @param number the line's number from 1; or, for a string in a JSON grid, its index there
 * @param origin the index in {@code text} of column 1
 */
public record Line(String text, int start, int end, int number, int origin, boolean inJson) {
  public static Line ofJson(String row, int index) {
    return new Line(row, 0, row.length(), index, 0, true);
  }

  Line slice(int from, int to) {
    return new Line(text, from, to, number, origin, inJson);
  }

  public String content() {
    return text.substring(start, end);
  }

  public Words words() {
    return new Words(this);
  }

  public int wordCount() {
    int count = 0;
    for (Words words = words(); words.next(); ) {
      count++;
    }
    return count;
  }

  String excerpt() {
    return Excerpt.of(content().strip());
  }

  public Problem fault(String detail) {
    return faultAt(start, detail);
  }

  public Problem faultAt(int index, String detail) {
    int column = text.codePointCount(origin, index) + 1;
    return inJson
        ? Problem.invalid("grid[" + number + "], character " + column + ": " + detail)
        : Problem.invalidAt(number, column, detail);
  }
}
