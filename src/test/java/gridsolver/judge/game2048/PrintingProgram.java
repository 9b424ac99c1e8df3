package gridsolver.judge.game2048;

import gridsolver.judge.Programs;
import gridsolver.judge.game2048.mutants.BoardProgram;
import gridsolver.judge.language.Program;
import gridsolver.judge.process.ResourceUsage;
import gridsolver.judge.process.RunLimits;
import gridsolver.judge.process.RunResult;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A 2048 program that prints its boards, with hooks for bugs. It shares no code with the judge. */
final class PrintingProgram implements Program {
  /** The moves, by the number of clockwise quarter turns that make each a move left. */
  private static final String BY_TURNS = "LDRU";

  /** Makes the text for a board at a depth. */
  BiFunction<int[][], Integer, String> format =
      (board, depth) -> "depth " + depth + " " + Arrays.deepToString(board) + "\n";

  IntPredicate printsAt = depth -> true;
  int maxPrints = Integer.MAX_VALUE;
  boolean printsEachBoardOnce;
  boolean printsOnOutput;
  boolean printsBeforeMoving;
  boolean rotates;
  boolean restores = true;
  boolean skipsIdleMoves;
  int moves = 5;
  String order = "UDLR";
  String wrongMoves = "UDLR";

  /** What the invalid moves do to a line that starts at the wall. */
  UnaryOperator<int[]> slide = BoardProgram::slide;

  int maxKept = Integer.MAX_VALUE;

  @Override
  public RunResult run(String input, RunLimits limits) {
    int[][] board =
        input
            .lines()
            .skip(1)
            .map(line -> Stream.of(line.split(" ", -1)).mapToInt(Integer::parseInt).toArray())
            .toArray(int[][]::new);
    Search search = new Search();
    search.visit(board, board, 0);
    String answer = Math.min(maxKept, search.best) + "\n";
    String printed = search.printed.toString();
    return printsOnOutput
        ? Programs.printing(printed + answer)
        : new RunResult(
            RunResult.Ending.EXITED, 0, answer, printed, Duration.ZERO, ResourceUsage.UNKNOWN);
  }

  /** What the program's own code for this move gives. */
  int[][] move(int[][] board, char move) {
    int turns = BY_TURNS.indexOf(move);
    UnaryOperator<int[]> rule = wrongMoves.indexOf(move) >= 0 ? slide : BoardProgram::slide;
    int[][] moved = Stream.of(turned(board, turns)).map(rule).toArray(int[][]::new);
    return rotates ? moved : turned(moved, 4 - turns);
  }

  private final class Search {
    final StringBuilder printed = new StringBuilder();
    final Set<String> shown = new HashSet<>();
    final Map<String, int[][]> lastBoards = new HashMap<>();
    int prints;
    int best;

    /** Returns the last board that the search below this one visited. */
    int[][] visit(int[][] parent, int[][] board, int depth) {
      String text = Arrays.deepToString(board);
      if (printsAt.test(depth)
          && (shown.add(text) || !printsEachBoardOnce)
          && prints++ < maxPrints) {
        printed.append(format.apply(printsBeforeMoving ? parent : board, depth));
      }
      // A repeat of the same call adds nothing; skipping it only keeps the tests quick.
      int[][] last = lastBoards.get(depth + text);
      if (last != null) {
        return last;
      }
      best = Math.max(best, Stream.of(board).flatMapToInt(IntStream::of).max().orElseThrow());
      last = board;
      for (char move : depth < moves ? order.toCharArray() : new char[0]) {
        int[][] from = restores ? board : last;
        int[][] moved = move(from, move);
        if (!skipsIdleMoves || !Arrays.deepEquals(moved, from)) {
          last = visit(from, moved, depth + 1);
        }
      }
      lastBoards.put(depth + text, last);
      return last;
    }
  }

  private static int[][] turned(int[][] board, int quarters) {
    int side = board.length;
    int[][] turned = new int[side][side];
    for (int cell = 0; cell < side * side; cell++) {
      turned[cell / side][cell % side] = board[side - 1 - cell % side][cell / side];
    }
    return quarters == 0 ? board : turned(turned, quarters - 1);
  }
}
