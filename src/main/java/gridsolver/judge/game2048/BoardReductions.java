package gridsolver.judge.game2048;

import gridsolver.game2048.Board;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The steps that shrink a board. Each lowers its side, or else the sum of its tiles. */
final class BoardReductions {
  /** Up to this side, every row is tried with every column. */
  private static final int THOROUGH_SIDE = 7;

  @FunctionalInterface
  private interface TileChange {
    long apply(int row, int column, long tile);
  }

  private final Board board;
  private final int side;
  private final List<Supplier<Board>> steps = new ArrayList<>();

  private BoardReductions(Board board) {
    this.board = board;
    this.side = board.rows();
  }

  static List<Supplier<Board>> of(Board board) {
    BoardReductions found = new BoardReductions(board);
    found.addCuts();
    found.addClearings();
    found.addHalvings();
    return found.steps;
  }

  private void addCuts() {
    for (int width = side / 2; width > 0; width /= 2) {
      for (int row : starts(width, true)) {
        for (int column : starts(width, false)) {
          int cut = width;
          steps.add(() -> without(row, column, cut));
        }
      }
    }
  }

  /** Where a band may be cut out: on a large board, at the edges and at the first empty place. */
  private List<Integer> starts(int width, boolean ofRows) {
    List<Integer> starts = new ArrayList<>();
    for (int start = 0; start + width <= side; start++) {
      boolean edge = start == 0 || start + width == side;
      if (isEmptyBand(start, width, ofRows) && !edge && starts.size() <= 1) {
        starts.add(0, start);
      } else if (edge || (width == 1 && side <= THOROUGH_SIDE)) {
        starts.add(start);
      }
    }
    return starts;
  }

  private boolean isEmptyBand(int start, int width, boolean ofRows) {
    for (int line = start; line < start + width; line++) {
      for (int place = 0; place < side; place++) {
        if ((ofRows ? board.tile(line, place) : board.tile(place, line)) != 0) {
          return false;
        }
      }
    }
    return true;
  }

  private Board without(int firstRow, int firstColumn, int width) {
    long[][] tiles = new long[side - width][side - width];
    for (int row = 0; row < tiles.length; row++) {
      for (int column = 0; column < tiles.length; column++) {
        tiles[row][column] =
            board.tile(
                row < firstRow ? row : row + width, column < firstColumn ? column : column + width);
      }
    }
    return Board.of(tiles);
  }

  private void addClearings() {
    for (int width = side / 2; width > 0; width /= 2) {
      for (int band = 0; band * width < side; band++) {
        int cleared = band;
        int wide = width;
        addChange((row, column, tile) -> row / wide == cleared ? 0 : tile);
        addChange((row, column, tile) -> column / wide == cleared ? 0 : tile);
      }
    }
    for (int cell = 0; cell < side * side; cell++) {
      int cleared = cell;
      addChange((row, column, tile) -> row * side + column == cleared ? 0 : tile);
    }
  }

  private void addHalvings() {
    for (long floor = 4; floor <= board.largestTile(); floor *= 2) {
      long least = floor;
      addChange((row, column, tile) -> tile >= least ? tile / 2 : tile);
      addChange((row, column, tile) -> tile == least ? 2 : tile);
    }
    for (int cell = 0; cell < side * side; cell++) {
      int lowered = cell;
      addChange((row, column, tile) -> row * side + column == lowered && tile > 2 ? 2 : tile);
      addChange(
          (row, column, tile) -> row * side + column == lowered && tile > 4 ? tile / 2 : tile);
    }
  }

  private void addChange(TileChange change) {
    long[][] tiles = board.toArray();
    boolean changed = false;
    for (int row = 0; row < side; row++) {
      for (int column = 0; column < side; column++) {
        tiles[row][column] = change.apply(row, column, board.tile(row, column));
        changed |= tiles[row][column] != board.tile(row, column);
      }
    }
    if (changed) {
      steps.add(() -> Board.of(tiles));
    }
  }
}
