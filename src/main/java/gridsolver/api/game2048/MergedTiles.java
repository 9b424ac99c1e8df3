package gridsolver.api.game2048;

import gridsolver.game2048.Board;
import gridsolver.game2048.Move;
import gridsolver.generate.Grids;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Finds the tiles that a move made by merging, from the boards before and after it. */
public final class MergedTiles {
  private MergedTiles() {}

  /**
   * Returns each one's row and column, in reading order. Tiles keep their order along a line, so
   * from the wall on, each tile is either the next of the earlier board, or the next two as one.
   */
  public static List<int[]> madeBy(Board before, Move move, Board after) {
    boolean isVertical = move == Move.UP || move == Move.DOWN;
    int rows = before.rows();
    int columns = before.columns();
    List<int[]> made = new ArrayList<>();
    for (int line = 0; line < (isVertical ? columns : rows); line++) {
      int place = 0;
      long sum = 0;
      for (int distance = 0; distance < (isVertical ? rows : columns); distance++) {
        int from = Grids.cell(rows, columns, move, line, distance);
        int to = Grids.cell(rows, columns, move, line, place);
        long tile = before.tile(from / columns, from % columns);
        sum += tile;
        if (tile > 0 && sum == after.tile(to / columns, to % columns)) {
          if (sum > tile) {
            made.add(new int[] {to / columns, to % columns});
          }
          sum = 0;
          place++;
        }
      }
    }
    made.sort(Arrays::compare);
    return made;
  }
}
