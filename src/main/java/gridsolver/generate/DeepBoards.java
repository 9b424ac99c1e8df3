package gridsolver.generate;

import gridsolver.game2048.Board;

/**
 * Boards on which some number of moves makes a larger tile than any fewer moves can.
 *
 * <p>No search proves that. Each board is built along with moves that double a small tile every
 * time, up to a goal. In fewer moves, only tiles larger than that small one could grow into the
 * goal, since a tile doubles at most once a move; and those tiles add up to less than the goal.
 */
final class DeepBoards {
  /** A block's chain, 512 down to 2 2, takes this many moves and this many extra cells. */
  private static final int CHAIN_MOVES = Grids.MAX_RANK - 1;

  private DeepBoards() {}

  /** The most moves that {@link #needing} takes at this size. */
  static int maxMoves(int size) {
    int chain = Math.min(size * size - 1, ChainBoards.MAX_MOVES);
    return size <= CHAIN_MOVES ? chain : CHAIN_MOVES + log2(size - CHAIN_MOVES) + log2(size);
  }

  static Board needing(SeededRandom random, int size, int moves) {
    if (moves > ChainBoards.MAX_MOVES) {
      return block(random, size, moves);
    }
    Board scattered =
        ScatteredChainBoard.find(random, size, moves, ScatteredChainBoard.ANY_OPENING);
    // A folded chain looks less natural, but can always be built.
    return scattered != null ? scattered : ChainBoards.of(random, size, moves);
  }

  /**
   * Rows of 1024s, with a power of two for both width and height, and the last tile of one row
   * broken into 512 256 ... 4 2 2. Moving left leaves one equal tile in each row, and moving up
   * then merges those. Gaps between tiles and between rows change nothing.
   */
  private static Board block(SeededRandom random, int size, int moves) {
    int halvings = moves - CHAIN_MOVES;
    int across =
        random.between(
            Math.max(0, halvings - log2(size)), Math.min(halvings, log2(size - CHAIN_MOVES)));
    int width = 1 << across;
    int[] rows = random.sample(1 << (halvings - across), size);
    int chainRow = rows[random.nextInt(rows.length)];
    int[][] ranks = new int[size][size];
    for (int row : rows) {
      int[] columns = random.sample(row == chainRow ? width + CHAIN_MOVES : width, size);
      int whole = row == chainRow ? width - 1 : width;
      for (int tile = 0; tile < columns.length; tile++) {
        ranks[row][columns[tile]] =
            tile < whole ? Grids.MAX_RANK : Math.max(1, Grids.MAX_RANK - 1 - (tile - whole));
      }
    }
    return Grids.toRotatedBoard(random, ranks);
  }

  private static int log2(int value) {
    return 31 - Integer.numberOfLeadingZeros(value);
  }
}
