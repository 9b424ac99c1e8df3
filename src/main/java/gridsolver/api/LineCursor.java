package gridsolver.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A cursor over the lines of a text that say something: not blanks, table rules or code fences. */
final class LineCursor {
  private static final String RULE_MARKS = "-=+:─┼┌┬┐├┤└┴┘";
  // What tools put above a table: a code fence with a language, and Excel's separator hint.
  private static final List<String> MARKUP =
      List.of("```text", "```txt", "```csv", "```tsv", "sep=,", "sep=;");
  private static final int MAX_MARKUP_LENGTH = 16;

  private final String text;
  private int position;
  private int number;
  private boolean isLiteral;

  /** What is left of a line that holds several rows. */
  private @Nullable Line rest;

  LineCursor(String text) {
    this.text = text;
    this.position = text.startsWith("\uFEFF") ? 1 : 0;
  }

  @Nullable Line next() {
    while (rest != null || position < text.length()) {
      Line line = firstRowOf(rest == null ? nextLine() : rest);
      if (!isBlank(line)) {
        return line;
      }
    }
    return null;
  }

  /**
   * Passes the next line if it is {@code width} long and {@link GridSyntax.RowParser#addPlain}
   * takes it. That spares a search for its end, which would cost as much as reading it.
   */
  boolean passPlainRow(GridSyntax.RowParser<?> rows, int width) {
    int end = position + width;
    if (rest != null || end > text.length() || !isLineEnd(end) || !rows.addPlain(lineTo(end))) {
      return false;
    }
    passTo(end);
    return true;
  }

  private boolean isLineEnd(int index) {
    return index == text.length() || Separators.isLineBreak(text.charAt(index));
  }

  private Line lineTo(int end) {
    return new Line(text, position, end, number + 1, position);
  }

  private void passTo(int end) {
    number++;
    position = end + (text.startsWith("\r\n", end) ? 2 : 1);
  }

  private Line nextLine() {
    int end = position;
    while (!isLineEnd(end)) {
      end++;
    }
    Line line = lineTo(end);
    passTo(end);
    isLiteral = number == 1 && position >= text.length() && isNested(line);
    return line;
  }

  /** Whether the line is a whole array literal, such as {@code {{2, 2}, {4, 4}}}. */
  private static boolean isNested(Line line) {
    WordCursor words = line.words();
    words.next();
    int depth = 0;
    for (int index = line.start(); index < words.start(); index++) {
      depth += Separators.opens(line.text().charAt(index)) ? 1 : 0;
    }
    while (depth == 2 && words.next()) {
      // Brackets that open again between words mark rows; without them they mean nothing.
      if (Separators.opens(line.text().charAt(words.start() - 1))
          || Separators.opens(line.text().charAt(words.start() - 2))) {
        return true;
      }
    }
    return false;
  }

  private Line firstRowOf(Line line) {
    int end = isLiteral ? firstClosing(line) : endOfQuotedRow(line);
    rest = end < line.end() ? line.slice(end + 1, line.end()) : null;
    return line.slice(line.start(), end);
  }

  private int firstClosing(Line line) {
    int end = line.start();
    while (end < line.end() && !Separators.closes(text.charAt(end))) {
      end++;
    }
    return end;
  }

  /**
   * In a list of strings, such as {@code ['RL', 'UU']}, the comma after the first; else the line's
   * end.
   */
  private int endOfQuotedRow(Line line) {
    if (line.start() == line.end() || !Separators.isSeparator(text.charAt(line.start()))) {
      return line.end();
    }
    WordCursor words = line.words();
    if (!words.next() || !isQuotedRow(line, words)) {
      return line.end();
    }
    int comma = words.end() + 1;
    return words.next() && isQuotedRow(line, words) && text.charAt(comma) == ','
        ? comma
        : line.end();
  }

  /** A cell is a number or one character, so any other word in quotes can only be a row. */
  private boolean isQuotedRow(Line line, WordCursor word) {
    return word.end() - word.start() > 1
        && !Character.isDigit(text.charAt(word.start()))
        && word.end() < line.end()
        && Separators.isQuote(text.charAt(word.start() - 1))
        && Separators.isQuote(text.charAt(word.end()));
  }

  private static boolean isBlank(Line line) {
    if (line.end() - line.start() < MAX_MARKUP_LENGTH && MARKUP.contains(line.content().strip())) {
      return true;
    }
    int run = 0;
    for (int index = line.start(); index <= line.end(); index++) {
      char character = index < line.end() ? line.text().charAt(index) : ' ';
      if (RULE_MARKS.indexOf(character) >= 0) {
        run++;
      } else if (!Separators.isSeparator(character) || run == 1 || run == 2) {
        return false; // A short dash may stand for an empty cell.
      } else {
        run = 0;
      }
    }
    return true;
  }
}
