package gridsolver.api.game2048;

import gridsolver.api.GridSyntax;
import gridsolver.api.JsonInput;
import gridsolver.api.Line;
import gridsolver.api.ValidationRule;
import gridsolver.game2048.Board;
import java.io.IOException;

/** What a 2048 board looks like. */
public final class BoardSyntax implements GridSyntax<Board> {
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
    WordCounts census = WordCounts.of(line);
    return census.numbers() > 0 && census.prose() == 0;
  }

  @Override
  public int width(Line line) {
    return line.wordCount();
  }

  @Override
  public void checkSize(long rows, long columns) {
    BoardRowParser.checkSide(Math.max(rows, columns));
  }

  @Override
  public void checkHeaderless(int rows, int columns, Line last) {
    if (rows != columns) {
      throw last.error(
          ValidationRule.NO_HEADER,
          String.format(
              "the board has %s rows of %s cells, but a board in text is square, under a header of one number."
                  + " Add what is missing, or send a rectangle as a JSON array of rows.",
              rows, columns));
    }
  }

  @Override
  public RowParser<Board> rows(int columns, String widthSource) {
    return new BoardRowParser(columns, widthSource);
  }

  @Override
  public Board fromRows(JsonInput json) throws IOException {
    return JsonBoardReader.read(json);
  }
}
