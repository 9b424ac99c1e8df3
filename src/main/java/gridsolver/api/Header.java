package gridsolver.api;

import org.jspecify.annotations.Nullable;

/**
 * The numbers that open a grid in the judge's format.
 *
 * @param rest what follows them on their line: nothing, or all the cells
 */
record Header(Line line, long rows, long columns, Line rest) {
  /** The header that the line starts with, or null if it starts with anything else. */
  static @Nullable Header parse(Line line, int length) {
    WordCursor words = line.words();
    long rows = WholeNumber.NONE;
    long columns = WholeNumber.NONE;
    for (int index = 0; index < length; index++) {
      columns = words.next() ? WholeNumber.parse(words.word()) : WholeNumber.NONE;
      if (columns == WholeNumber.NONE) {
        return null;
      }
      rows = index == 0 ? columns : rows;
    }
    int restStart = words.next() ? words.start() : line.end();
    return new Header(line, rows, columns, line.slice(restStart, line.end()));
  }

  /** Whether the line is that many numbers and nothing else. */
  static boolean isWholeLine(Line line, int length) {
    Header header = parse(line, length);
    return header != null && header.standsAlone();
  }

  boolean standsAlone() {
    return rest.start() == rest.end();
  }

  /** An error in the header itself. */
  ApiException error(String detail) {
    return line.error(ValidationRule.NO_HEADER, detail);
  }
}
