package gridsolver.api.game2048;

import gridsolver.game2048.Board;
import gridsolver.game2048.Move;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Finds the tiles that a move made, from the boards around it, so the slide rule stands once. */
final class MergedTiles {
  private MergedTiles() {}

  /**
   * Returns each one's row and column, in reading order. Tiles keep their order along a line, so
   * from the wall on, each tile is either the next of the earlier board, or the next two as one.
   */
  static List<int[]> madeBy(Board before, Move move, Board after) {
    boolean isVertical = move == Move.UP || move == Move.DOWN;
    int length = isVertical ? before.rows() : before.columns();
    List<int[]> made = new ArrayList<>();
    for (int line = 0; line < (isVertical ? before.columns() : before.rows()); line++) {
      int place = 0;
      long gathered = 0;
      for (int distance = 0; distance < length; distance++) {
        int[] from = cell(move, line, distance, length);
        int[] to = cell(move, line, place, length);
        long tile = before.tile(from[0], from[1]);
        gathered += tile;
        if (tile > 0 && gathered == after.tile(to[0], to[1])) {
          if (gathered > tile) {
            made.add(to);
          }
          gathered = 0;
          place++;
        }
      }
    }
    made.sort(Arrays::compare);
    return made;
  }

  private static int[] cell(Move move, int line, int distanceFromWall, int length) {
    return switch (move) {
      case UP -> new int[] {distanceFromWall, line};
      case DOWN -> new int[] {length - 1 - distanceFromWall, line};
      case LEFT -> new int[] {line, distanceFromWall};
      case RIGHT -> new int[] {line, length - 1 - distanceFromWall};
    };
  }
}
