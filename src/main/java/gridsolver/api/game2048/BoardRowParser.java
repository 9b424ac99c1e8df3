package gridsolver.api.game2048;

import gridsolver.api.ApiException;
import gridsolver.api.Excerpt;
import gridsolver.api.GridSyntax;
import gridsolver.api.Line;
import gridsolver.api.ValidationRule;
import gridsolver.api.WholeNumber;
import gridsolver.api.WordCursor;
import gridsolver.game2048.Board;
import java.util.ArrayList;
import java.util.List;

/** Reads a board's rows from lines of text. */
final class BoardRowParser implements GridSyntax.RowParser<Board> {
  static final String NOT_A_TILE =
      " is not a tile. A cell is 0 (empty) or a power of two from 1 to 2^40.";

  private final List<long[]> rows = new ArrayList<>();
  private final int columns;
  private final String widthSource;

  BoardRowParser(int columns, String widthSource) {
    this.columns = columns;
    this.widthSource = widthSource;
  }

  static void checkSide(long side) {
    if (side > Board.MAX_SIDE) {
      throw ApiException.tooLarge(
          "The board has a side of %s or more, and the limit is %s. Send a smaller board."
              .formatted(side, Board.MAX_SIDE));
    }
  }

  @Override
  public void add(Line line) {
    checkSide(rows.size() + 1L);
    long[] row = new long[columns];
    int count = 0;
    for (WordCursor words = line.words(); words.next(); count++) {
      if (words.followsBlankCell()) {
        throw line.errorAt(
                words.start(),
                ValidationRule.BLANK_CELL,
                "a blank cell stands before this one. Write 0 for an empty cell.")
            .withCell(rows.size(), count);
      }
      long tile = tile(line, words, count);
      if (count == columns) {
        throw wrongWidth(line, words.start(), "Make them agree.");
      }
      row[count] = tile;
    }
    if (count < columns) {
      throw wrongWidth(line, line.end(), "Write 0 for an empty cell.");
    }
    rows.add(row);
  }

  private long tile(Line line, WordCursor words, int column) {
    String word = words.word();
    long tile = WholeNumber.parse(word);
    if (Board.isTile(tile)) {
      return tile;
    }
    ApiException problem =
        line.errorAt(words.start(), ValidationRule.BAD_CELL, Excerpt.of(word) + NOT_A_TILE)
            .withCell(rows.size(), column);
    // The comma of 1,024 separates cells here, and leaves 024.
    boolean grouped = word.matches("0\\d\\d|\\d+\\.\\d\\d\\d");
    throw grouped ? problem.withHint("Write numbers without thousands separators.") : problem;
  }

  private ApiException wrongWidth(Line line, int index, String fix) {
    int width = line.wordCount();
    String detail = "this row's width is " + width + ", but " + widthSource + " " + columns + ". ";
    return line.errorAt(index, ValidationRule.ROW_WIDTH, detail + fix).withWidths(width, columns);
  }

  @Override
  public boolean couldBeRow(Line line) {
    WordCounts census = WordCounts.of(line);
    boolean rightWidth = census.words() == columns;
    if (census.prose() == 0) {
      return rightWidth || census.numbers() > 0;
    }
    boolean mostlyNumbers =
        census.numbers() > census.prose()
            || (census.numbers() == census.prose() && census.startsWithNumber());
    return (rightWidth && mostlyNumbers) || census.longestRun() >= Math.max(columns, 2);
  }

  @Override
  public Board build() {
    return Board.of(rows.toArray(new long[0][]));
  }
}
