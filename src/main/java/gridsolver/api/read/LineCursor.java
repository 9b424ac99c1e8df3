package gridsolver.api.read;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A cursor over the lines of a text that say something: not blanks, table rules or code fences. */
final class LineCursor {
  private static final String BREAKS = "\n\r\u0085\u2028\u2029";
  private static final String RULE_MARKS = "-=+:─┼┌┬┐├┤└┴┘";
  // LineCursor that tools put above a table: a code fence with a language, and Excel's separator
  // hint.
  private static final List<String> MARKUP =
      List.of("```text", "```txt", "```csv", "```tsv", "sep=,", "sep=;");
  private static final int MAX_MARKUP_LENGTH = 16;

  private final String text;
  private final Finder[] breaks = new Finder[BREAKS.length()];
  private int position;
  private int number;
  private @Nullable Line nestedLine;

  LineCursor(String text) {
    this.text = text;
    this.position = text.startsWith("\uFEFF") ? 1 : 0;
    for (int kind = 0; kind < breaks.length; kind++) {
      breaks[kind] = new Finder(text, BREAKS.charAt(kind));
    }
  }

  @Nullable Line next() {
    while (nestedLine != null || position < text.length()) {
      Line line = nestedLine == null ? nextLine() : firstRowOf(nestedLine);
      if (!isBlank(line)) {
        return line;
      }
    }
    return null;
  }

  private Line nextLine() {
    int end = text.length();
    for (Finder lineBreak : breaks) {
      end = Math.min(end, lineBreak.next(position));
    }
    Line line = new Line(text, position, end, ++number, position, false);
    position = end + (text.startsWith("\r\n", end) ? 2 : 1);
    return number == 1 && position >= text.length() && isNested(line) ? firstRowOf(line) : line;
  }

  /** Whether the line is a whole array literal, such as {@code {{2, 2}, {4, 4}}}. */
  private static boolean isNested(Line line) {
    Words words = line.words();
    words.next();
    int depth = 0;
    for (int index = line.start(); index < words.start(); index++) {
      depth += Marks.opens(line.text().charAt(index)) ? 1 : 0;
    }
    while (depth == 2 && words.next()) {
      // Brackets that open again between words mark rows; without them they mean nothing.
      if (Marks.opens(line.text().charAt(words.start() - 1))
          || Marks.opens(line.text().charAt(words.start() - 2))) {
        return true;
      }
    }
    return false;
  }

  private Line firstRowOf(Line literal) {
    int end = literal.start();
    while (end < literal.end() && !Marks.closes(text.charAt(end))) {
      end++;
    }
    nestedLine = end < literal.end() ? literal.slice(end + 1, literal.end()) : null;
    return literal.slice(literal.start(), end);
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
      } else if (!Marks.isSeparator(character) || run == 1 || run == 2) {
        return false; // A short dash may stand for an empty cell.
      } else {
        run = 0;
      }
    }
    return true;
  }
}
