package gridsolver.judge.game2048.mutants;

import static gridsolver.judge.game2048.mutants.DirectionCuts.range;
import static gridsolver.judge.game2048.mutants.Position.tile;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.function.Predicate;

/** Searches that skip a board which they take for one that they have seen. */
final class Memos {
  private static final long MIX = 0x9e3779b97f4a7c15L;

  /** Folds one cell into a key, in reading order. */
  private interface Fold {
    long add(long key, int rank, int row, int column);
  }

  private Memos() {}

  static void addTo(BoardMutants all) {
    all.inEveryOrder("remembers boards without their depth", () -> byDepth((before, now) -> 1));
    all.inEveryOrder(
        "remembers boards by the wrong side of their depth",
        () -> byDepth((before, now) -> before - now + 1));
    all.inEveryOrder(
        "skips a board that was seen one move later",
        () -> byDepth((before, now) -> now - before + 2));
    key(all, "its tiles, wherever they lie", (key, rank, row, column) -> key + mixed(rank));
    key(all, "its filled cells", (key, rank, row, column) -> key * MIX + Math.min(rank, 1));
    key(
        all,
        "its tiles in order, without the gaps",
        (key, rank, row, column) -> rank == 0 ? key : key * MIX + rank);
    key(all, "the sums of its rows", (key, rank, row, column) -> key + tile(rank) * mixed(row));
    key(
        all,
        "the sums of its rows and columns",
        (key, rank, row, column) -> key + tile(rank) * (mixed(row) + mixed(column + 20)));
    key(
        all,
        "tiles times their places",
        (key, rank, row, column) -> key + tile(rank) * (row + 1) * (column + 1));
    key(
        all,
        "tiles times their numbers",
        (key, rank, row, column) -> key + tile(rank) * (20 * row + column));
    key(all, "its last 16 cells", (key, rank, row, column) -> key << 4 | rank);
    key(all, "its last 8 cells", (key, rank, row, column) -> (int) (key << 4 | rank));
    key(all, "all but an edge", (key, rank, row, column) -> row == 0 ? key : key * MIX + rank);
    key(all, "an edge", (key, rank, row, column) -> row == 0 ? key * MIX + rank : key);
    key(all, "tiles in bytes", (key, rank, row, column) -> key * MIX + (byte) tile(rank));
    key(all, "a hash in base 2", (key, rank, row, column) -> key * 2 + tile(rank));
    key(all, "a hash modulo 1009", (key, rank, row, column) -> (key * 31 + tile(rank)) % 1009);
    // Arrays.deepHashCode weighs a cell by 31 to the power of its row plus its column.
    key(
        all,
        "Java's deep hash",
        (key, rank, row, column) -> key + tile(rank) * mixed(row + column));
  }

  /** Skips a board seen before, where the test of the two depths is above 0. */
  private static Predicate<Way> byDepth(IntBinaryOperator skips) {
    Map<Position, Integer> depths = new HashMap<>();
    return way -> {
      Integer before = depths.get(way.board());
      if (before != null && skips.applyAsInt(before, way.made) > 0) {
        return true;
      }
      depths.put(way.board(), way.made);
      return false;
    };
  }

  private static void key(BoardMutants all, String name, Fold fold) {
    for (int view : range(0, 7)) {
      // The program's own up, down, left and right.
      int up = view / 2;
      int left = (up < 2 ? 2 : 0) + view % 2;
      int[] order = {up, up ^ 1, left, left ^ 1};
      all.search(
          "knows a board by " + name,
          view,
          (way, turn) -> order[turn],
          () -> {
            Set<Long> seen = new HashSet<>();
            return way ->
                way.left() > 0 && !seen.add(keyOf(way.board(), view, fold) * MIX + way.made);
          });
    }
  }

  private static long keyOf(Position board, int view, Fold fold) {
    long key = 0;
    for (int row = 0; row < board.side; row++) {
      for (int column = 0; column < board.side; column++) {
        key = fold.add(key, board.rank(view, row, column), row, column);
      }
    }
    return key;
  }

  private static long mixed(int number) {
    long product = (number + 1) * MIX;
    return (product ^ (product >>> 29)) * MIX;
  }
}
