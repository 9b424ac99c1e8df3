package gridsolver.judge.game2048.mutants;

import java.util.Arrays;

/** A square board of ranks: 0 for an empty cell, and r for the tile 2^r. */
final class Position {
  /** Directions are indexes here, so {@code d ^ 1} is the opposite and {@code d / 2} the axis. */
  static final String DIRECTIONS = "UDLR";

  final int side;
  final byte[] ranks;
  final int top;
  final int tiles;
  private final int[] census = new int[24];
  private final int hash;

  // What its game has learnt of it.
  final Position[] next = new Position[4];
  int winsWithin = Integer.MAX_VALUE;
  int losesWithin = -1;

  Position(int side, byte[] ranks) {
    this.side = side;
    this.ranks = ranks;
    int highest = 0;
    for (byte rank : ranks) {
      highest = Math.max(highest, rank);
      census[rank]++;
    }
    top = highest;
    tiles = ranks.length - census[0];
    census[0] = 0;
    hash = Arrays.hashCode(ranks);
  }

  /** The cell that is {@code place} cells from the wall, in one of a direction's lines. */
  int cell(int direction, int line, int place) {
    int along = direction % 2 == 0 ? place : side - 1 - place;
    return direction < 2 ? along * side + line : line * side + along;
  }

  Position slid(int direction) {
    byte[] slid = new byte[ranks.length];
    int stride = cell(direction, 0, 1) - cell(direction, 0, 0);
    for (int line = 0; line < side; line++) {
      int from = cell(direction, line, 0);
      int to = from;
      byte open = 0;
      for (int place = 0; place < side; place++, from += stride) {
        byte rank = ranks[from];
        if (rank != 0 && rank == open) {
          slid[to - stride]++;
          open = 0;
        } else if (rank != 0) {
          slid[to] = rank;
          open = rank;
          to += stride;
        }
      }
    }
    return new Position(side, slid);
  }

  /** The rank in a cell, to a program that holds the board under one of its eight symmetries. */
  int rank(int view, int row, int column) {
    return ranks[cell(view / 2, view % 2 == 0 ? column : side - 1 - column, row)];
  }

  long sum() {
    long sum = 0;
    for (int rank = 1; rank <= top; rank++) {
      sum += census[rank] * tile(rank);
    }
    return sum;
  }

  /** How many tiles there are of each rank. */
  int[] census() {
    return census.clone();
  }

  /** The top rank after these moves, if equal tiles could merge wherever they lie. */
  int topAtBest(int moves) {
    int[] counts = census();
    int highest = top;
    for (int made = 0; made < moves; made++) {
      for (int rank = highest; rank > 0; rank--) {
        counts[rank + 1] += counts[rank] / 2;
        counts[rank] %= 2;
      }
      highest += counts[highest + 1] > 0 ? 1 : 0;
    }
    return highest;
  }

  static long tile(int rank) {
    return rank == 0 ? 0 : 1L << rank;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Position position
        && hash == position.hash
        && Arrays.equals(ranks, position.ranks);
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
