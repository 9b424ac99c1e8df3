package gridsolver.api.boards;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import gridsolver.api.problem.Problem;
import gridsolver.api.read.Json;
import gridsolver.api.read.Line;
import gridsolver.api.read.Syntax;
import gridsolver.api.read.WholeNumber;
import gridsolver.game2048.Board;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What a 2048 board looks like. */
public final class BoardSyntax implements Syntax<Board> {
  @Override
  public int headerLength() {
    return 1;
  }

  @Override
  public String headerAdvice() {
    return "a line with the side N (such as 4)";
  }

  @Override
  public boolean hasNumberCells() {
    return true;
  }

  @Override
  public boolean holdsCells(Line line) {
    NumberCensus census = NumberCensus.of(line);
    return census.numbers() > 0 && census.prose() == 0;
  }

  @Override
  public int width(Line line) {
    return line.wordCount();
  }

  @Override
  public void checkSize(long rows, long columns) {
    BoardRows.checkSide(Math.max(rows, columns));
  }

  @Override
  public void checkHeaderless(int rows, int columns, Line last) {
    if (rows != columns) {
      throw last.fault(
          "the board has "
              + rows
              + " rows of "
              + columns
              + " cells, but a board in text is square,"
              + " under a header of one number. Add what is missing, or send a rectangle as a JSON array of rows.");
    }
  }

  @Override
  public Rows<Board> rows(int columns, String widthSource) {
    return new BoardRows(columns, widthSource);
  }

  @Override
  public Board fromRows(JsonParser json) throws IOException {
    List<long[]> rows = new ArrayList<>();
    long[] cells = new long[Board.MAX_SIDE];
    while (json.nextToken() != JsonToken.END_ARRAY) {
      int row = rows.size();
      BoardRows.checkSide(row + 1L);
      if (json.currentToken() != JsonToken.START_ARRAY) {
        throw Problem.invalid(
            "grid["
                + row
                + "] is "
                + Json.describe(json)
                + ", but a row is an array of tiles, as in [[2,2],[4,0]].");
      }
      int width = readRow(json, row, cells);
      Json.checkRowWidth(row, width, row == 0 ? width : rows.get(0).length);
      rows.add(Arrays.copyOf(cells, width));
    }
    if (rows.isEmpty()) {
      throw Problem.invalid("grid has no rows. Send at least one, as in [[2,2],[4,0]].");
    }
    return Board.of(rows.toArray(new long[0][]));
  }

  /** Fills {@code cells} from the array that the parser stands on, and returns its width. */
  private static int readRow(JsonParser json, int row, long[] cells) throws IOException {
    int width = Json.takeDigits(json, cells);
    for (int column = 0; column < width; column++) {
      if (!Board.isTile(cells[column])) {
        throw notATile(row, column, "'" + cells[column] + "'");
      }
    }
    for (; json.nextToken() != JsonToken.END_ARRAY; width++) {
      BoardRows.checkSide(width + 1L);
      cells[width] = WholeNumber.parse(json.getText());
      if (!Board.isTile(cells[width])) {
        throw notATile(row, width, Json.describe(json));
      }
    }
    return width;
  }

  private static Problem notATile(int row, int column, String shown) {
    return Problem.invalid("grid[" + row + "][" + column + "]: " + shown + BoardRows.NOT_A_TILE);
  }
}
