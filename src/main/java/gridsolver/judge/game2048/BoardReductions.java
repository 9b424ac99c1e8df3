package gridsolver.judge.game2048;

import gridsolver.game2048.Board;
import gridsolver.generate.Grids;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The steps that shrink a board. Each lowers its side, or else the sum of its tiles. */
final class BoardReductions {
  /** Up to this side, every row is tried with every column. */
  private static final int MAX_EXHAUSTIVE_SIDE = 7;

  private final Board board;
  private final int side;
  private final List<Supplier<Board>> steps = new ArrayList<>();

  BoardReductions(Board board) {
    this.board = board;
    this.side = board.rows();
  }

  List<Supplier<Board>> build() {
    addCuts();
    addClearings();
    addHalvings();
    return steps;
  }

  private void addCuts() {
    for (int width : widths()) {
      for (int row : starts(width, true)) {
        for (int column : starts(width, false)) {
          steps.add(() -> without(row, column, width));
        }
      }
    }
  }

  private int[] widths() {
    return IntStream.iterate(side / 2, width -> width > 0, width -> width / 2).toArray();
  }

  /** Where a band may be cut out: on a large board, at the edges and at the first empty place. */
  private List<Integer> starts(int width, boolean ofRows) {
    List<Integer> starts = new ArrayList<>();
    for (int start = 0; start + width <= side; start++) {
      boolean edge = start == 0 || start + width == side;
      if (isEmptyBand(start, width, ofRows) && !edge && starts.size() <= 1) {
        starts.add(0, start);
      } else if (edge || (width == 1 && side <= MAX_EXHAUSTIVE_SIDE)) {
        starts.add(start);
      }
    }
    return starts;
  }

  private boolean isEmptyBand(int start, int width, boolean ofRows) {
    return IntStream.range(start * side, (start + width) * side)
        .allMatch(cell -> (ofRows ? tile(cell) : board.tile(cell % side, cell / side)) == 0);
  }

  private Board without(int top, int left, int width) {
    return Grids.board(
        side - width,
        (row, column) ->
            board.tile(row < top ? row : row + width, column < left ? column : column + width));
  }

  private void addClearings() {
    for (int width : widths()) {
      for (int band : IntStream.range(0, (side + width - 1) / width).toArray()) {
        addChange(cell -> cell / side / width == band, tile -> 0);
        addChange(cell -> cell % side / width == band, tile -> 0);
      }
    }
    IntStream.range(0, side * side).forEach(only -> addChange(cell -> cell == only, tile -> 0));
  }

  private void addHalvings() {
    for (long min : LongStream.iterate(4, t -> t <= board.largestTile(), t -> t * 2).toArray()) {
      addChange(cell -> tile(cell) >= min, tile -> tile / 2);
      addChange(cell -> tile(cell) == min, tile -> 2);
    }
    for (int only : IntStream.range(0, side * side).toArray()) {
      addChange(cell -> cell == only && tile(cell) > 2, tile -> 2);
      addChange(cell -> cell == only && tile(cell) > 4, tile -> tile / 2);
    }
  }

  private void addChange(IntPredicate cells, LongUnaryOperator change) {
    long[][] tiles = board.toArray();
    IntStream.range(0, side * side)
        .filter(cells)
        .forEach(cell -> tiles[cell / side][cell % side] = change.applyAsLong(tile(cell)));
    Board changed = Board.of(tiles);
    if (!changed.equals(board)) {
      steps.add(() -> changed);
    }
  }

  private long tile(int cell) {
    return board.tile(cell / side, cell % side);
  }
}
