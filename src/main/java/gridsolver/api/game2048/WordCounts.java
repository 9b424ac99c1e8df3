package gridsolver.api.game2048;

import gridsolver.api.Line;
import gridsolver.api.WholeNumber;
import gridsolver.api.WordCursor;

/**
 * Sorts a line's words into numbers and prose, to tell a board's row from a title or a note.
 *
 * @param numbers words that are numbers, or one slip away from one: {@code 6O}, {@code -2}
 * @param prose words that no slip explains: {@code answer:}, {@code =>}, {@code 입력}
 * @param longestRun the most numbers that stand side by side
 */
record WordCounts(int words, int numbers, int prose, int longestRun, boolean startsWithNumber) {
  // These start notes, as in "= 16" and "#1".
  private static final String NOTE_MARKS = "=>#:";

  static WordCounts of(Line line) {
    int words = 0;
    int numbers = 0;
    int prose = 0;
    int run = 0;
    int longestRun = 0;
    boolean startsWithNumber = false;
    for (WordCursor cursor = line.words(); cursor.next(); words++) {
      String word = cursor.word();
      boolean isProse = isProse(word);
      // A lone stray mark, such as x or -, is neither: it may stand for a cell.
      boolean isNumber = !isProse && (word.length() > 1 || Character.isDigit(word.charAt(0)));
      prose += isProse ? 1 : 0;
      numbers += isNumber ? 1 : 0;
      run = isNumber ? run + 1 : 0;
      longestRun = Math.max(longestRun, run);
      startsWithNumber |= words == 0 && isNumber;
    }
    return new WordCounts(words, numbers, prose, longestRun, startsWithNumber);
  }

  private static boolean isProse(String word) {
    int slips = 0;
    for (int index = 0; index < word.length(); index++) {
      char character = word.charAt(index);
      if (!Character.isDigit(character)) {
        slips += character > '~' || NOTE_MARKS.indexOf(character) >= 0 ? 2 : 1;
      }
    }
    return slips > 1 && WholeNumber.parse(word) == WholeNumber.NONE;
  }
}
