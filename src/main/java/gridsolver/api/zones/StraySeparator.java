package gridsolver.api.zones;

import gridsolver.api.Line;
import gridsolver.api.WordCursor;
import org.jspecify.annotations.Nullable;

/**
 * A separator typed in place of an arrow, such as the semicolon in {@code RR;R} or {@code R R ; R}.
 *
 * @param index its index in the line's text
 * @param column the number of arrows before it
 */
record StraySeparator(int index, int column) {
  /** The first one, if the row has exactly one for each missing arrow. */
  static @Nullable StraySeparator find(Line row, int missing) {
    int usualGap = narrowestGap(row);
    WordCursor words = row.words();
    words.next();
    // A row that opens with a quote or a bracket also ends with one.
    boolean isBare = row.text().substring(row.start(), words.start()).isBlank();
    int rowEnd = isBare ? row.start() + row.content().stripTrailing().length() : 0;
    StraySeparator first = null;
    int count = 0;
    int column = 0;
    for (boolean more = true; more; ) {
      column += words.end() - words.start();
      int usualEnd = words.end() + usualGap;
      more = words.next();
      if ((more ? words.start() : rowEnd) > usualEnd && count++ == 0) {
        first = new StraySeparator(usualEnd, column);
      }
    }
    return count == missing ? first : null;
  }

  /** The fewest characters between two neighbouring arrows. */
  private static int narrowestGap(Line row) {
    int narrowest = row.end() - row.start();
    int lastEnd = -1;
    for (WordCursor words = row.words(); words.next(); lastEnd = words.end()) {
      if (words.end() - words.start() > 1) {
        return 0;
      }
      narrowest = lastEnd < 0 ? narrowest : Math.min(narrowest, words.start() - lastEnd);
    }
    return narrowest;
  }
}
