package gridsolver.game2048;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The reference implementation: the rules as written, and every move sequence. It shares no logic
 * with the solver.
 */
public final class NaiveSolver {
  private NaiveSolver() {}

  /**
   * Searches breadth first in the order U, D, L, R, so the first path to a tile is the shortest and
   * earliest. Only a board that was met before is skipped.
   */
  public static Solution solve(long[][] tiles, int maxMoves) {
    Node best = new Node(tiles, List.of());
    Deque<Node> queue = new ArrayDeque<>(List.of(best));
    Set<String> seen = new HashSet<>(Set.of(Arrays.deepToString(tiles)));
    while (!queue.isEmpty()) {
      Node node = queue.remove();
      if (largest(node.tiles) > largest(best.tiles)) {
        best = node;
      }
      if (node.moves.size() == maxMoves) {
        continue;
      }
      for (Move move : Move.values()) {
        long[][] after = slide(node.tiles, move);
        if (seen.add(Arrays.deepToString(after))) {
          List<Move> moves = new ArrayList<>(node.moves);
          moves.add(move);
          queue.add(new Node(after, moves));
        }
      }
    }
    return new Solution(largest(best.tiles), best.moves, true, largest(best.tiles));
  }

  /** Returns new rows: the tiles after one move. */
  public static long[][] slide(long[][] tiles, Move move) {
    return switch (move) {
      case LEFT -> Arrays.stream(tiles).map(NaiveSolver::slideLeft).toArray(long[][]::new);
      case RIGHT -> mirror(slide(mirror(tiles), Move.LEFT));
      case UP -> transpose(slide(transpose(tiles), Move.LEFT));
      case DOWN -> transpose(slide(transpose(tiles), Move.RIGHT));
    };
  }

  private static long[] slideLeft(long[] row) {
    Deque<Long> waiting = new ArrayDeque<>();
    for (long tile : row) {
      if (tile != 0) {
        waiting.add(tile);
      }
    }
    long[] after = new long[row.length];
    for (int column = 0; !waiting.isEmpty(); column++) {
      after[column] = waiting.remove();
      if (!waiting.isEmpty() && waiting.element() == after[column]) {
        after[column] += waiting.remove();
      }
    }
    return after;
  }

  static long[][] mirror(long[][] tiles) {
    int columns = tiles[0].length;
    long[][] mirrored = new long[tiles.length][columns];
    for (int row = 0; row < tiles.length; row++) {
      for (int column = 0; column < columns; column++) {
        mirrored[row][columns - 1 - column] = tiles[row][column];
      }
    }
    return mirrored;
  }

  static long[][] transpose(long[][] tiles) {
    long[][] transposed = new long[tiles[0].length][tiles.length];
    for (int row = 0; row < tiles.length; row++) {
      for (int column = 0; column < tiles[0].length; column++) {
        transposed[column][row] = tiles[row][column];
      }
    }
    return transposed;
  }

  private static long largest(long[][] tiles) {
    long largest = 0;
    for (long[] row : tiles) {
      for (long tile : row) {
        largest = Math.max(largest, tile);
      }
    }
    return largest;
  }

  private static final class Node {
    final long[][] tiles;
    final List<Move> moves;

    Node(long[][] tiles, List<Move> moves) {
      this.tiles = tiles;
      this.moves = moves;
    }
  }
}
