package gridsolver.api.game2048;

import com.fasterxml.jackson.core.JsonGenerator;
import gridsolver.api.Answer;
import gridsolver.api.ApiException;
import gridsolver.game2048.Board;
import gridsolver.game2048.Move;
import java.io.IOException;
import java.util.List;

/** A board and the moves played on it: the reply to play, and a part of the reply to solve. */
record PlayAnswer(Board start, List<Move> moves, boolean explain) implements Answer {
  @Override
  public void writeFields(JsonGenerator json) throws IOException {
    Board end = start.play(moves);
    json.writeNumberField("largestTile", end.largestTile());
    writeGrid(end, json);
    writeSteps(json);
  }

  @Override
  public String text() {
    return start.play(moves) + drawing();
  }

  /** Writes {@code steps}, if the request asked to explain. */
  void writeSteps(JsonGenerator json) throws IOException {
    if (!explain) {
      return;
    }
    json.writeArrayFieldStart("steps");
    Board board = start;
    for (Move move : moves) {
      Board before = board;
      board = board.play(move);
      json.writeStartObject();
      json.writeStringField("move", String.valueOf(move.letter()));
      writeGrid(board, json);
      json.writeArrayFieldStart("merged");
      for (int[] cell : MergedTiles.madeBy(before, move, board)) {
        json.writeArray(cell, 0, cell.length);
      }
      json.writeEndArray();
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  static String letters(List<Move> moves) {
    StringBuilder letters = new StringBuilder();
    for (Move move : moves) {
      letters.append(move.letter());
    }
    return letters.toString();
  }

  static void writeGrid(Board board, JsonGenerator json) throws IOException {
    json.writeArrayFieldStart("grid");
    for (long[] row : board.toArray()) {
      json.writeArray(row, 0, row.length);
    }
    json.writeEndArray();
  }

  /** The drawing that follows a text reply, if the request asked to explain. */
  String drawing() {
    if (!explain) {
      return "";
    }
    checkFits(BoardText.fits(start, moves.size()));
    return "\n" + BoardText.draw(start, moves);
  }

  @Override
  public String svg() {
    checkFits(BoardSvg.fits(start, moves.size()));
    return BoardSvg.draw(start, moves);
  }

  private void checkFits(boolean fits) {
    if (!fits) {
      throw ApiException.tooLarge(
          "%s boards of %s x %s are too much to draw. Use fewer moves, or format json with explain."
              .formatted(moves.size() + 1, start.rows(), start.columns()));
    }
  }
}
