package gridsolver.judge.game2048.mutants;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;

/** A 2048 program as a learner writes it, with hooks for mistakes. It shares no code with check. */
public final class BoardProgram implements ToLongFunction<String> {
  public static final int UP = 0;
  public static final int DOWN = 1;
  public static final int LEFT = 2;
  public static final int RIGHT = 3;

  /** Slides one line of one direction toward index 0. */
  public interface Slide {
    int[] apply(int direction, int line, int[] tiles);
  }

  /** A point in the search, as a pruning rule sees it. */
  public record Step(int made, int lastDirection, boolean changed, boolean merged, boolean grew) {}

  private record Visit(String board, Step step) {}

  public int moves;
  public Slide slide = (direction, line, tiles) -> slide(tiles);
  public BiPredicate<Step, Integer> skips = (step, direction) -> false;
  public UnaryOperator<int[][]> reading = UnaryOperator.identity();
  public boolean restores = true;
  public boolean looksOnlyAtTheEnd;
  public boolean forgetsDepth;

  public BoardProgram(int moves) {
    this.moves = moves;
  }

  @Override
  public long applyAsLong(String input) {
    int[][] board =
        input
            .lines()
            .skip(1)
            .map(line -> Arrays.stream(line.split(" ", -1)).mapToInt(Integer::parseInt).toArray())
            .toArray(int[][]::new);
    return search(reading.apply(board), new Step(0, -1, true, true, true), new HashSet<>());
  }

  private long search(int[][] board, Step step, Set<Object> seen) {
    long best = step.made == moves || !looksOnlyAtTheEnd ? largest(board) : 0;
    if (step.made == moves) {
      return best;
    }
    // A repeat of the same call adds nothing; skipping it only keeps the tests quick.
    if (!seen.add(forgetsDepth ? key(board) : new Visit(key(board), step)) && restores) {
      return best;
    }
    for (int direction = UP; direction <= RIGHT; direction++) {
      if (!skips.test(step, direction)) {
        int[][] moved = move(board, direction);
        Step next =
            new Step(
                step.made + 1,
                direction,
                !Arrays.deepEquals(moved, board),
                count(moved) < count(board),
                largest(moved) > largest(board));
        if (!restores) {
          System.arraycopy(moved, 0, board, 0, board.length);
        }
        if (next.changed || !looksOnlyAtTheEnd) {
          best = Math.max(best, search(restores ? moved : board, next, seen));
        }
      }
    }
    return best;
  }

  private int[][] move(int[][] board, int direction) {
    int side = board.length;
    int[][] moved = new int[side][side];
    for (int line = 0; line < side; line++) {
      int[] tiles = new int[side];
      for (int place = 0; place < side; place++) {
        int along = direction % 2 == 0 ? place : side - 1 - place;
        tiles[place] = direction < LEFT ? board[along][line] : board[line][along];
      }
      tiles = slide.apply(direction, line, tiles);
      for (int place = 0; place < side; place++) {
        int along = direction % 2 == 0 ? place : side - 1 - place;
        moved[direction < LEFT ? along : line][direction < LEFT ? line : along] = tiles[place];
      }
    }
    return moved;
  }

  public static int[] slide(int[] tiles) {
    return slide(tiles, tiles.length, false);
  }

  /** Makes at most {@code merges} merges, and may let a merged tile merge again. */
  public static int[] slide(int[] tiles, int merges, boolean again) {
    int[] slid = new int[tiles.length];
    int filled = 0;
    int made = 0;
    boolean open = false;
    for (int tile : tiles) {
      if (tile != 0 && open && slid[filled - 1] == tile && made++ < merges) {
        slid[filled - 1] *= 2;
        open = again;
      } else if (tile != 0) {
        slid[filled++] = tile;
        open = true;
      }
    }
    return slid;
  }

  private static String key(int[][] board) {
    StringBuilder key = new StringBuilder();
    for (int[] row : board) {
      for (int tile : row) {
        key.append((char) Integer.numberOfTrailingZeros(tile));
      }
    }
    return key.toString();
  }

  private static int largest(int[][] board) {
    int largest = 0;
    for (int[] row : board) {
      for (int tile : row) {
        largest = Math.max(largest, tile);
      }
    }
    return largest;
  }

  private static int count(int[][] board) {
    int count = 0;
    for (int[] row : board) {
      for (int tile : row) {
        count += Integer.signum(tile);
      }
    }
    return count;
  }
}
