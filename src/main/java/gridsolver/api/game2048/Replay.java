package gridsolver.api.game2048;

import gridsolver.game2048.Board;
import gridsolver.game2048.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A game to draw. Step 0 is the starting board, and step N the board after move N. */
final class Replay {
  private final List<Board> boards = new ArrayList<>();
  private final List<Move> moves;

  /** The first step that holds the largest tile. */
  private int peak;

  Replay(Board start, List<Move> moves) {
    this.moves = moves;
    boards.add(start);
    for (Move move : moves) {
      Board next = board(steps() - 1).play(move);
      if (next.largestTile() > largestTile()) {
        peak = steps();
      }
      boards.add(next);
    }
  }

  int steps() {
    return boards.size();
  }

  Board board(int step) {
    return boards.get(step);
  }

  Move moveInto(int step) {
    return moves.get(step - 1);
  }

  String moveName(int step) {
    Move move = moveInto(step);
    return move.letter() + move.name().substring(1).toLowerCase(Locale.ROOT);
  }

  long largestTile() {
    return board(peak).largestTile();
  }

  boolean makesLargestTile() {
    return peak > 0;
  }

  boolean isLargestTileMadeAt(int step, int row, int column) {
    return makesLargestTile() && step == peak && board(step).tile(row, column) == largestTile();
  }

  String outcome() {
    return makesLargestTile()
        ? "Move " + peak + " makes the largest tile, " + largestTile() + "."
        : "The largest tile stays " + largestTile() + ".";
  }

  /** The most boards for a line, lowered until the lines are about equally long. */
  static int perLine(int boards, int maxPerLine) {
    int lines = (boards - 1) / Math.max(1, maxPerLine) + 1;
    return (boards - 1) / lines + 1;
  }
}
