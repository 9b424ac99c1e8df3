package gridsolver.generate;

import gridsolver.game2048.Board;

/**
 * Square boards under construction. A cell holds its tile's rank, or 0 if it is empty. As in the
 * solver, ranks count doublings from 1 for the smallest tile, which here is the judge's 2.
 */
final class Ranks {
  /** The rank of 1024, the judge's largest tile. */
  static final int TOP = 10;

  private Ranks() {}

  static Board toBoard(int[][] ranks) {
    int size = ranks.length;
    long[][] tiles = new long[size][size];
    for (int row = 0; row < size; row++) {
      for (int column = 0; column < size; column++) {
        tiles[row][column] = ranks[row][column] == 0 ? 0 : 1L << ranks[row][column];
      }
    }
    return Board.of(tiles);
  }

  /** The board in one of its eight turns and reflections, which all have the same answer. */
  static Board toTurnedBoard(SeededRandom random, int[][] ranks) {
    int size = ranks.length;
    boolean flipRows = random.nextBoolean();
    boolean flipColumns = random.nextBoolean();
    boolean transpose = random.nextBoolean();
    int[][] turned = new int[size][size];
    for (int row = 0; row < size; row++) {
      for (int column = 0; column < size; column++) {
        int fromRow = flipRows ? size - 1 - row : row;
        int fromColumn = flipColumns ? size - 1 - column : column;
        turned[row][column] = transpose ? ranks[fromColumn][fromRow] : ranks[fromRow][fromColumn];
      }
    }
    return toBoard(turned);
  }
}
