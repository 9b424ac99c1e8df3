package gridsolver.generate;

import gridsolver.game2048.Board;

/**
 * Boards that hold one chain, such as 32 16 8 4 2 2, folded like a snake.
 *
 * <pre>
 *   256 128  64  32     Each move toward the head merges the two smallest tiles. Full rows
 *     2   4   8  16     keep their shape, since they hold no equal tiles and slide together.
 *     2   .   .   .     Here U R R R U L L L ends with one tile.
 * </pre>
 */
final class ChainBoards {
  /** The longest chain that {@link #of} can fold into a board of side 4. */
  static final int MAX_MOVES = Grids.MAX_RANK + 1;

  private ChainBoards() {}

  /** A chain too long to finish in {@code maxMoves}, if the size and the judge's tiles allow. */
  static Board longerThan(SeededRandom random, int size, int maxMoves) {
    int longest = Math.min(size * size - 1, MAX_MOVES);
    int shortest = Math.min(maxMoves + 1, longest);
    return of(random, size, random.between(shortest, Math.min(shortest + 2, longest)));
  }

  /** A board whose tiles all merge into one, one merge of the smallest pair a move. */
  static Board of(SeededRandom random, int size, int moves) {
    if (moves == MAX_MOVES) {
      return Grids.toRotatedBoard(random, longest(size));
    }
    int tiles = moves + 1;
    int width = random.between(ceilDiv(tiles, size), Math.min(tiles, size));
    int top = random.between(0, size - ceilDiv(tiles, width));
    int left = random.between(0, size - width);
    int head = random.between(Math.max(moves, 1), Grids.MAX_RANK);
    return Grids.toRotatedBoard(random, snake(size, top, left, width, head, moves));
  }

  /** Its head would be 2048, so the board starts one move earlier: U makes head and tail. */
  private static int[][] longest(int size) {
    int[][] ranks = snake(size, 0, 0, 4, Grids.MAX_RANK + 1, Grids.MAX_RANK);
    splitDownward(ranks, 0, 0);
    splitDownward(ranks, 2, 2);
    return ranks;
  }

  private static void splitDownward(int[][] ranks, int row, int column) {
    ranks[row][column]--;
    for (int below = ranks.length - 1; below > row; below--) {
      ranks[below][column] = ranks[below - 1][column];
    }
  }

  private static int[][] snake(int size, int top, int left, int width, int head, int moves) {
    int[][] ranks = new int[size][size];
    for (int link = 0; link <= moves; link++) {
      int row = link / width;
      int column = row % 2 == 0 ? link % width : width - 1 - link % width;
      boolean repeatsLast = link == moves && link > 0;
      ranks[top + row][left + column] = head - link + (repeatsLast ? 1 : 0);
    }
    return ranks;
  }

  private static int ceilDiv(int dividend, int divisor) {
    return (dividend + divisor - 1) / divisor;
  }
}
