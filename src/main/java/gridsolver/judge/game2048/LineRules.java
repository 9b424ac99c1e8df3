package gridsolver.judge.game2048;

import gridsolver.game2048.Board;
import gridsolver.game2048.Move;
import gridsolver.generate.Grids;

/** Common mistakes in the slide rule. Each slides a line toward index 0, in place. */
public final class LineRules {
  /** A line holds ranks, as in {@link Grids}. */
  public interface LineRule {
    void slide(byte[] line);

    /** The square board after a move in which every line slides by this rule. */
    default Board play(Board board, Move move) {
      int side = board.rows();
      byte[] after = new byte[side * side];
      byte[] ranks = new byte[side];
      for (int line = 0; line < side; line++) {
        for (int place = 0; place < side; place++) {
          int cell = Grids.cell(side, side, move, line, place);
          long tile = board.tile(cell / side, cell % side);
          ranks[place] = (byte) Long.numberOfTrailingZeros(Math.max(1, tile));
        }
        slide(ranks);
        for (int place = 0; place < side; place++) {
          after[Grids.cell(side, side, move, line, place)] = ranks[place];
        }
      }
      return Grids.toBoard(after);
    }
  }

  private LineRules() {}

  /** {@code 2 0 2} gives {@code 2 2 0}. */
  public static void withoutCrossingGaps(byte[] line) {
    mergePairs(line, 1, Byte.MAX_VALUE);
  }

  /** {@code 2 2 2} gives {@code 2 4 0}. */
  public static void fromTheFarEnd(byte[] line) {
    closeGaps(line);
    for (int place = line.length - 1; place > 0; place--) {
      mergeIfEqual(line, place, place - 1);
    }
    closeGaps(line);
  }

  /** A merged tile takes the next one too: {@code 2 2 4} gives {@code 8 0 0}. */
  public static void mergingOnward(byte[] line) {
    closeGaps(line);
    int last = 0;
    for (int place = 1; place < line.length; place++) {
      if (!mergeIfEqual(line, last, place)) {
        last = place;
      }
    }
    closeGaps(line);
  }

  /** A merged tile also slides on into the one before it: {@code 4 2 2} gives {@code 8 0 0}. */
  public static void mergingBothWays(byte[] line) {
    closeGaps(line);
    for (int place = 0; place + 1 < line.length; place++) {
      if (mergeIfEqual(line, place, place + 1)) {
        closeGaps(line);
        place = -1;
      }
    }
  }

  /** The whole move is repeated until nothing changes: {@code 2 2 4 4} gives {@code 4 8 0 0}. */
  public static void untilStill(byte[] line) {
    for (int pass = 1; pass < line.length; pass++) {
      mergingOnlyBelow(Byte.MAX_VALUE).slide(line);
    }
  }

  /** {@code 2 2 4 4} gives {@code 4 4 4 0}. */
  public static void mergingOnePair(byte[] line) {
    closeGaps(line);
    int place = 1;
    while (place < line.length && !mergeIfEqual(line, place - 1, place)) {
      place++;
    }
    closeGaps(line);
  }

  /** From the far end, a merged tile takes the next: {@code 4 2 2} gives {@code 8 0 0}. */
  public static void onwardFromTheFarEnd(byte[] line) {
    closeGaps(line);
    for (int place = line.length - 1; place > 0; place--) {
      mergeIfEqual(line, place - 1, place);
    }
    closeGaps(line);
  }

  /**
   * Each tile in turn is pushed as far as it goes, the farthest first: {@code 4 2 2} gives {@code 8
   * 0 0}. A flag on a merged cell does not help, since the tile moves on without it.
   */
  public static LineRule pushingFromTheFarEnd(boolean flagsMerges) {
    return line -> {
      boolean[] merged = new boolean[line.length];
      for (int start = line.length - 1; start > 0; start--) {
        int place = start;
        for (; place > 0 && line[place - 1] == 0; place--) {
          line[place - 1] = line[place];
          line[place] = 0;
        }
        if (place > 0 && !merged[place - 1] && mergeIfEqual(line, place - 1, place)) {
          merged[place - 1] = flagsMerges;
        }
      }
    };
  }

  /** Tiles are tried two by two: {@code 4 2 2} stays as it is. */
  public static void inFixedPairs(byte[] line) {
    closeGaps(line);
    mergePairs(line, 2, Byte.MAX_VALUE);
  }

  /** Tiles of this rank and more never merge. */
  public static LineRule mergingOnlyBelow(int rank) {
    return line -> {
      closeGaps(line);
      mergePairs(line, 1, rank);
    };
  }

  private static void mergePairs(byte[] line, int step, int belowRank) {
    for (int place = 0; place + 1 < line.length; place += step) {
      if (line[place] < belowRank) {
        mergeIfEqual(line, place, place + 1);
      }
    }
    closeGaps(line);
  }

  public static void closeGaps(byte[] line) {
    int filled = 0;
    for (int place = 0; place < line.length; place++) {
      byte rank = line[place];
      line[place] = 0;
      if (rank != 0) {
        line[filled++] = rank;
      }
    }
  }

  private static boolean mergeIfEqual(byte[] line, int into, int from) {
    if (line[into] == 0 || line[into] != line[from]) {
      return false;
    }
    line[into]++;
    line[from] = 0;
    return true;
  }
}
