package gridsolver.generate;

import gridsolver.game2048.Board;
import gridsolver.game2048.Move;
import java.util.List;

/**
 * Builds, rotates and indexes the grids of 2048. A rank is a tile's exponent, from 1 for the tile
 * 2, or 0 for an empty cell.
 */
public final class Grids {
  /** The rank of 1024, the judge's largest tile. */
  public static final int MAX_RANK = 10;

  public static final List<Move> MOVES = List.of(Move.values());

  /** The symmetry that swaps rows and columns. */
  public static final int TRANSPOSE = 4;

  /** Gives the number in each cell. It is called in reading order. */
  public interface CellFunction {
    long at(int row, int column);
  }

  private Grids() {}

  /** The index, in reading order, of the cell {@code place} steps from the wall of a move. */
  public static int cell(int rows, int columns, Move move, int line, int place) {
    return switch (move) {
      case UP -> place * columns + line;
      case DOWN -> (rows - 1 - place) * columns + line;
      case LEFT -> line * columns + place;
      case RIGHT -> line * columns + columns - 1 - place;
    };
  }

  public static long tile(int rank) {
    return rank == 0 ? 0 : 1L << rank;
  }

  public static Board board(int side, CellFunction tiles) {
    return Board.of(square(side, tiles));
  }

  /** Symmetry is 0 to 7: bit 1 mirrors the rows, 2 mirrors the columns, and 4 transposes. */
  public static long[][] oriented(long[][] rows, int symmetry) {
    return square(
        rows.length,
        (row, column) -> {
          int down = (symmetry & 1) == 0 ? row : rows.length - 1 - row;
          int across = (symmetry & 2) == 0 ? column : rows.length - 1 - column;
          return (symmetry & TRANSPOSE) == 0 ? rows[down][across] : rows[across][down];
        });
  }

  public static Board oriented(Board board, int symmetry) {
    return Board.of(oriented(board.toArray(), symmetry));
  }

  /** The board rotated or mirrored so that what was a move up is now {@code move}. */
  public static Board upAs(Board board, Move move) {
    return oriented(board, List.of(0, 1, TRANSPOSE, TRANSPOSE + 2).get(MOVES.indexOf(move)));
  }

  /** The square board with these ranks, in reading order. */
  public static Board toBoard(byte[] ranks) {
    int side = (int) Math.sqrt(ranks.length);
    return board(side, (row, column) -> tile(ranks[row * side + column]));
  }

  static Board toBoard(int[][] ranks) {
    return board(ranks.length, (row, column) -> tile(ranks[row][column]));
  }

  /** The board in a random one of its eight orientations, which all have the same answer. */
  static Board toRotatedBoard(SeededRandom random, int[][] ranks) {
    int symmetry = 0;
    for (int bit = 1; bit <= 4; bit *= 2) {
      symmetry |= random.nextBoolean() ? bit : 0;
    }
    return oriented(toBoard(ranks), symmetry);
  }

  private static long[][] square(int side, CellFunction cells) {
    long[][] rows = new long[side][side];
    for (int row = 0; row < side; row++) {
      for (int column = 0; column < side; column++) {
        rows[row][column] = cells.at(row, column);
      }
    }
    return rows;
  }
}
