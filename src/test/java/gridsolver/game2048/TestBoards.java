package gridsolver.game2048;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** Short ways for tests to write boards, moves and budgets. */
final class TestBoards {
  private TestBoards() {}

  /** Reads rows such as {@code "2 0 / 4 4"}. */
  static long[][] tiles(String rows) {
    return Arrays.stream(rows.split("/"))
        .map(row -> Arrays.stream(row.trim().split(" +")).mapToLong(Long::parseLong).toArray())
        .toArray(long[][]::new);
  }

  static Board board(String rows) {
    return Board.of(tiles(rows));
  }

  static List<Move> moves(String letters) {
    return letters.chars().mapToObj(letter -> Move.of((char) letter)).toList();
  }

  /** Returns every board of this shape whose cells hold these values. */
  static List<long[][]> every(int rows, int columns, long... values) {
    List<long[][]> boards = new ArrayList<>();
    int total = (int) Math.pow(values.length, rows * columns);
    for (int number = 0; number < total; number++) {
      long[][] tiles = new long[rows][columns];
      int digits = number;
      for (long[] row : tiles) {
        for (int column = 0; column < columns; column++, digits /= values.length) {
          row[column] = values[digits % values.length];
        }
      }
      boards.add(tiles);
    }
    return boards;
  }

  /** Returns a budget of exactly this many steps: its clock ticks once for each. */
  static SearchBudget steps(long steps) {
    return new SearchBudget(new AtomicLong()::getAndIncrement, steps + 1, 1);
  }

  /** Solves on one thread. */
  static Solution solve(Board board, int maxMoves, SearchBudget budget) {
    return IterativeDeepening.solve(board, maxMoves, budget, 1, 0);
  }

  static SearchBudget unlimited() {
    return steps(Long.MAX_VALUE - 1);
  }
}
