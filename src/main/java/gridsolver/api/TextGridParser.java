package gridsolver.api;

import gridsolver.api.GridSyntax.RowParser;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the one grid in a text. The text has one of three layouts, and any doubt is rejected:
 *
 * <pre>
 *   titles      titles                rows
 *   header      header and cells
 *   rows        notes
 *   notes
 * </pre>
 */
final class TextGridParser<G> {
  private static final String CURL_HINT =
      "The text is a single line: if curl -d dropped its line breaks, use curl --data-binary.";

  /** Text that has opened a list of rows and its first row, and no other bracket. */
  private static final String IN_A_ROW = "\uFEFF?(\\s*[\\[{(]){2}[^\\[\\]{}()]*";

  private final GridSyntax<G> syntax;
  private final String text;
  private final LineCursor lines;
  private int margin = -1;

  TextGridParser(GridSyntax<G> syntax, String text) {
    this.syntax = syntax;
    this.text = text;
    this.lines = new LineCursor(text);
  }

  G read() {
    Line first = lines.next();
    if (first == null) {
      throw ApiException.invalid(
          "The input holds no grid. Send " + syntax.headerAdvice + ", then the rows.");
    }
    try {
      return readFrom(first);
    } catch (ApiException problem) {
      if (problem.code() != ErrorCode.INVALID_INPUT) {
        throw problem;
      }
      ApiException hinted = FormatHints.addTo(problem, text);
      throw lineAfter(first) == null ? hinted.withHint(CURL_HINT) : hinted;
    }
  }

  private G readFrom(Line first) {
    for (Line line = first; line != null; line = lines.next()) {
      Header header = Header.parse(line, syntax.headerLength);
      if (header != null && header.standsAlone()) {
        return readBelow(header);
      }
      if (header != null && syntax.holdsCells(header.rest()) && !isFirstRow(header)) {
        return readBeside(header);
      }
      if (syntax.holdsCells(line)) {
        return readHeaderless(first, line);
      }
    }
    throw first.error(
        ValidationRule.NO_HEADER,
        first.excerpt()
            + " starts no grid. Send "
            + syntax.headerAdvice
            + ", then the rows; or JSON, with nothing above it.");
  }

  /** Tells the first row of a board without a header from a header with all its cells. */
  private boolean isFirstRow(Header header) {
    Line below = syntax.hasNumberCells ? lineAfter(header.line()) : null;
    return below != null
        && syntax.holdsCells(below)
        && (!hasAllCells(header) || below.wordCount() == header.line().wordCount());
  }

  private boolean hasAllCells(Header header) {
    return header.rest().wordCount() == (double) header.rows() * wordsPerRow(header);
  }

  private long wordsPerRow(Header header) {
    return syntax.hasNumberCells ? header.columns() : 1;
  }

  private G readBelow(Header header) {
    RowParser<G> rows = start(header);
    for (int count = 0; count < header.rows(); count++) {
      if (margin == 0 && lines.passPlainRow(rows, (int) header.columns())) {
        continue;
      }
      Line line = lines.next();
      if (line == null || !addIfRow(rows, line)) {
        throw missingRows(header, count, line)
            .withCount("rows", count)
            .withCount("expectedRows", header.rows());
      }
    }
    return finish(header, rows);
  }

  /** The rows end early: at a line that is no row, or at the end of the text if that is null. */
  private static ApiException missingRows(Header header, int count, @Nullable Line line) {
    String detail =
        "the rows end after " + count + " of the " + header.rows() + " that the header promises.";
    if (line == null) {
      return header
          .line()
          .error(ValidationRule.MISSING_ROWS, detail + " Add the rest, or correct the header.");
    }
    return line.error(ValidationRule.NOT_A_ROW, line.excerpt() + " is not a row, so " + detail)
        .withHint("Remove this line, or add the rest above it.");
  }

  private G readBeside(Header header) {
    if (!hasAllCells(header)) {
      String wanted =
          syntax.hasNumberCells
              ? header.rows() + " x " + header.columns() + " cells"
              : header.rows() + " rows, each as one word";
      throw header
          .error(
              String.format(
                  "the header asks for %s, but %s follow it on the line."
                      + " Put the header and each row on a line of its own.",
                  wanted, header.rest().wordCount()))
          .withCount("expectedRows", header.rows())
          .withCount("words", header.rest().wordCount());
    }
    if (syntax.hasNumberCells && text.substring(0, header.rest().start()).matches(IN_A_ROW)) {
      throw header.error(
          "this could be one row, or a header and its cells. Send a row as JSON, as in [[2,2,4]],"
              + " or remove the brackets.");
    }
    RowParser<G> rows = start(header);
    for (WordCursor words = header.rest().words(); words.next(); ) {
      int rowStart = words.start();
      for (int word = 1; word < wordsPerRow(header); word++) {
        words.next();
      }
      rows.add(header.line().slice(rowStart, words.end()));
    }
    return finish(header, rows);
  }

  private RowParser<G> start(Header header) {
    if (header.rows() == 0 || header.columns() == 0) {
      throw header.error(
          "the header " + header.line().excerpt() + " gives a side of 0. A side is at least 1.");
    }
    syntax.checkSize(header.rows(), header.columns());
    return syntax.rows((int) header.columns(), "the header says");
  }

  /** Starts a grid without a header, as wide as this row. */
  private RowParser<G> startLike(Line row) {
    int columns = syntax.width(row);
    syntax.checkSize(1, columns);
    return syntax.rows(columns, "line " + row.number() + " has");
  }

  private G finish(Header header, RowParser<G> rows) {
    TitlesAndNotes.checkTitles(new LineCursor(text), header, rows);
    TitlesAndNotes.checkNotes(lines, header, rows, syntax);
    return rows.build();
  }

  private G readHeaderless(Line first, Line plainRow) {
    int columns = syntax.width(plainRow);
    RowParser<G> rows = startLike(plainRow);
    LineCursor all = new LineCursor(text);
    Line last = first;
    int count = 0;
    try {
      for (Line line = all.next(); line != null; line = all.next()) {
        if (!addIfRow(rows, line)) {
          throw line.error(
              ValidationRule.NOT_A_ROW,
              String.format(
                  "%s is not a row, and no header above the rows says where the grid lies."
                      + " Remove this line, or put %s right above the first row.",
                  line.excerpt(), syntax.headerAdvice));
        }
        last = line;
        count++;
      }
      syntax.checkHeaderless(count, columns, last);
    } catch (ApiException problem) {
      if (problem.rule() == ValidationRule.NO_HEADER) {
        problem.withCount("width", columns).withCount("rows", count);
      }
      if (count == 1 && problem.rule() == ValidationRule.ROW_WIDTH) {
        checkFirstRow(first, Objects.requireNonNull(lineAfter(first)));
      }
      // One number above a map, or two above a board.
      boolean otherHeader = Header.isWholeLine(first, 3 - syntax.headerLength);
      throw otherHeader && problem.line() <= first.number() + 1L
          ? problem.withHint(
              "If line %s is the header, make it %s."
                  .formatted(first.number(), syntax.headerAdvice))
          : problem;
    }
    return rows.build();
  }

  /** The first row sets the width, so a typo in it would otherwise be blamed on the second. */
  private void checkFirstRow(Line first, Line second) {
    try {
      startLike(second).add(first);
    } catch (ApiException problem) {
      if (problem.rule() == ValidationRule.BAD_CELL) {
        throw problem;
      }
    }
  }

  /**
   * Adds a row, and throws for an invalid one. Returns false for a line that is nothing like one.
   */
  private boolean addIfRow(RowParser<G> rows, Line line) {
    int lineMargin = marginOf(line);
    try {
      rows.add(line);
    } catch (ApiException problem) {
      if (problem.code() == ErrorCode.INVALID_INPUT
          && !rows.couldBeRow(line)
          && !syntax.holdsCells(line)) {
        return false;
      }
      throw problem;
    }
    if (margin >= 0 && margin != lineMargin) {
      throw line.error(
          ValidationRule.BLANK_CELL,
          "this row and the one above start in different columns, as if one began with a blank cell."
              + " Fill every cell (an empty tile is 0), and indent all rows alike.");
    }
    margin = lineMargin;
    return true;
  }

  /** The blank cells that open a row copied from a spreadsheet, which puts tabs between cells. */
  private static int marginOf(Line line) {
    if (!Separators.isSpace(line.text().charAt(line.start()))) {
      return 0;
    }
    WordCursor words = line.words();
    words.next();
    int tabs = words.tabsBefore();
    return words.next() && words.tabsBefore() > 0 ? tabs : 0;
  }

  private @Nullable Line lineAfter(Line line) {
    LineCursor all = new LineCursor(text);
    Line candidate = all.next();
    while (candidate != null && candidate.start() <= line.start()) {
      candidate = all.next();
    }
    return candidate;
  }
}
