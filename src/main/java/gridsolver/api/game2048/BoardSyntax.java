package gridsolver.api.game2048;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import gridsolver.api.ApiException;
import gridsolver.api.Excerpt;
import gridsolver.api.GridSyntax;
import gridsolver.api.JsonInput;
import gridsolver.api.Line;
import gridsolver.api.ValidationRule;
import gridsolver.api.WholeNumber;
import gridsolver.api.WordCursor;
import gridsolver.game2048.Board;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads a 2048 board from lines of text, or from a JSON array of rows. */
public final class BoardSyntax extends GridSyntax<Board> {
  private static final String NOT_A_TILE =
      " is not a tile. A cell is 0 (empty) or a power of two from 1 to 2^40.";

  /** A number with more digits may not fit a long. */
  private static final int MAX_LONG_DIGITS = 18;

  public BoardSyntax() {
    super(1, "a line with the side N (such as 4)", true);
  }

  @Override
  protected boolean holdsCells(Line line) {
    WordCounts counts = WordCounts.of(line);
    return counts.numbers() > 0 && counts.prose() == 0;
  }

  @Override
  protected int width(Line line) {
    return line.wordCount();
  }

  @Override
  protected void checkSize(long rows, long columns) {
    checkSide(Math.max(rows, columns));
  }

  @Override
  protected void checkHeaderless(int rows, int columns, Line last) {
    if (rows != columns) {
      throw last.error(
          ValidationRule.NO_HEADER,
          String.format(
              "the board has %s rows of %s cells, but a board in text is square, under a header of one number."
                  + " Add what is missing, or send a rectangle as a JSON array of rows.",
              rows, columns));
    }
  }

  private static void checkSide(long side) {
    if (side > Board.MAX_SIDE) {
      throw ApiException.tooLarge(
          "The board has a side of %s or more, and the limit is %s. Send a smaller board."
              .formatted(side, Board.MAX_SIDE));
    }
  }

  @Override
  protected RowParser<Board> rows(int columns, String widthSource) {
    return new Rows(columns, widthSource, new ArrayList<>());
  }

  @Override
  protected Board fromRows(JsonInput json) throws IOException {
    List<long[]> rows = new ArrayList<>();
    long[] cells = new long[Board.MAX_SIDE];
    while (json.parser().nextToken() != JsonToken.END_ARRAY) {
      checkSide(rows.size() + 1L);
      int start = json.tokenStart();
      int width = readRow(json, rows.size(), cells);
      if (width == 0 || (!rows.isEmpty() && width != rows.get(0).length)) {
        ApiException problem = width == 0 ? emptyRow() : uneven(width, rows.get(0).length);
        throw json.locate(problem, start, "grid[" + rows.size() + "]");
      }
      rows.add(Arrays.copyOf(cells, width));
    }
    if (rows.isEmpty()) {
      throw ApiException.invalid("grid has no rows. Send at least one, as in [[2,2],[4,0]].");
    }
    return Board.of(rows.toArray(new long[0][]));
  }

  /** Fills {@code cells} from the current array, and returns its width. */
  private static int readRow(JsonInput json, int row, long[] cells) throws IOException {
    JsonParser parser = json.parser();
    if (!parser.isExpectedStartArrayToken()) {
      throw json.invalidValue(
              "grid[" + row + "]",
              " is not a row. A row is an array of tiles, as in [[2,2],[4,0]].")
          .withRule(ValidationRule.NOT_A_ROW);
    }
    int width = 0;
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      checkSide(width + 1L);
      long tile =
          parser.isExpectedNumberIntToken() && parser.getTextLength() <= MAX_LONG_DIGITS
              ? parser.getLongValue()
              : WholeNumber.parse(parser.getText());
      if (!Board.isTile(tile)) {
        throw json.invalidValue("grid[" + row + "][" + width + "]", NOT_A_TILE)
            .withRule(ValidationRule.BAD_CELL)
            .withCell(row, width);
      }
      cells[width++] = tile;
    }
    return width;
  }

  private static ApiException uneven(int width, int firstWidth) {
    return ApiException.invalid(
            "this row's width is %s, but the first row has %s. Make all rows the same length."
                .formatted(width, firstWidth))
        .withRule(ValidationRule.ROW_WIDTH)
        .withWidths(width, firstWidth);
  }

  private record Rows(int columns, String widthSource, List<long[]> rows)
      implements RowParser<Board> {
    @Override
    public void add(Line line) {
      checkSide(rows.size() + 1L);
      long[] row = new long[columns];
      int count = 0;
      for (WordCursor words = line.words(); words.next(); count++) {
        words.rejectBlankCell(rows.size(), count, "Write 0 for an empty cell.");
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
      String detail =
          "this row's width is " + width + ", but " + widthSource + " " + columns + ". ";
      return line.errorAt(index, ValidationRule.ROW_WIDTH, detail + fix).withWidths(width, columns);
    }

    @Override
    public boolean couldBeRow(Line line) {
      WordCounts counts = WordCounts.of(line);
      boolean rightWidth = counts.words() == columns;
      if (counts.prose() == 0) {
        return rightWidth || counts.numbers() > 0;
      }
      boolean mostlyNumbers =
          counts.numbers() > counts.prose()
              || (counts.numbers() == counts.prose() && counts.startsWithNumber());
      return (rightWidth && mostlyNumbers) || counts.longestRun() >= Math.max(columns, 2);
    }

    @Override
    public Board build() {
      return Board.of(rows.toArray(new long[0][]));
    }
  }
}
