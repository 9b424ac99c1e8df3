package gridsolver.game2048;

import java.util.Random;

/** Seeded random boards of the four kinds that the benchmarks measure. */
public enum Family {
  /** Every cell holds a tile from 2 to 1024. */
  DENSE(1, 11),
  /** Half of the cells do. */
  HALF(0.5, 11),
  /** A tenth of the cells do. */
  SPARSE(0.1, 11),
  /** Every cell holds 2, 4 or 8. */
  LOW(1, 4);

  private final double share;
  private final int maxRank;

  Family(double share, int maxRank) {
    this.share = share;
    this.maxRank = maxRank;
  }

  public long[][] tiles(int side, long seed) {
    return tiles(new Random(seed), side, side, share, 2, maxRank);
  }

  /** Fills about {@code share} of the cells with tiles whose ranks are spread evenly. */
  static long[][] tiles(
      Random random, int rows, int columns, double share, int minRank, int maxRank) {
    long[][] tiles = new long[rows][columns];
    for (long[] row : tiles) {
      for (int column = 0; column < columns; column++) {
        if (random.nextDouble() < share) {
          row[column] = Board.tileOf(minRank + random.nextInt(maxRank - minRank + 1));
        }
      }
    }
    return tiles;
  }
}
