package gridsolver.judge.game2048;

import static gridsolver.judge.game2048.ExhaustiveSearch.isFull;

import gridsolver.game2048.Board;
import gridsolver.game2048.Move;
import gridsolver.generate.Grids;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;

/** Models depth-first searches whose mistakes depend on the order in which they try the moves. */
public record DepthFirstSearch(int maxMoves, List<Move> order) {
  /** What the next branch starts from, in place of its parent's board. */
  public enum Leak {
    /** One board is shared by all calls and never put back. */
    EVERYTHING,
    /** Each call gets a copy, but makes its four moves one after another on that copy. */
    SIBLINGS,
    /** The board is put back from a single backup, which deeper calls have overwritten. */
    SHARED_BACKUP,
    /** A loop plays every whole sequence, with no reset between them. */
    SEQUENCES
  }

  private record Call(Board board, int movesLeft) {}

  /** The board that a call leaves behind, and the largest tile that it saw. */
  private record Return(Board board, long largest) {}

  /** A board that is never reset has stopped changing long before 4^6 sequences. */
  private static final int MAX_SEQUENCES = 4096;

  /** A search for each of the 24 orders of the moves. */
  public static List<DepthFirstSearch> inEveryOrder(int maxMoves) {
    return IntStream.range(0, 4 * 4 * 4 * 4)
        .mapToObj(number -> new DepthFirstSearch(4, Grids.MOVES).sequence(number))
        .filter(order -> Set.copyOf(order).size() == 4)
        .map(order -> new DepthFirstSearch(maxMoves, order))
        .toList();
  }

  /** Does not restore the board, so one branch's moves leak into the next. */
  public OptionalLong leaking(Board start, Leak leak) {
    if (leak == Leak.SEQUENCES) {
      Board board = start;
      for (int number = 0; number < Math.min(MAX_SEQUENCES, 1L << (2 * maxMoves)); number++) {
        board = board.play(sequence(number));
      }
      return OptionalLong.of(board.largestTile());
    }
    Map<Call, Return> memo = new HashMap<>();
    long largest = visit(new Call(start, maxMoves), leak, memo).largest;
    return isFull(memo.size(), start) ? OptionalLong.empty() : OptionalLong.of(largest);
  }

  /** Skips boards seen before, at any depth. With {@code leaves}, it records final boards too. */
  OptionalLong skippingSeen(Board start, boolean leaves) {
    Set<Board> seen = new HashSet<>();
    long largest = visitUnseen(start, maxMoves, leaves, seen);
    return isFull(seen.size(), start) ? OptionalLong.empty() : OptionalLong.of(largest);
  }

  /** The moves that the base-4 digits of this number select. */
  private List<Move> sequence(long number) {
    return IntStream.range(0, maxMoves)
        .mapToObj(made -> order.get((int) (number >> (2 * (maxMoves - 1 - made))) & 3))
        .toList();
  }

  private Return visit(Call call, Leak leak, Map<Call, Return> memo) {
    Board current = call.board;
    if (call.movesLeft == 0 || isFull(memo.size(), current)) {
      return new Return(current, current.largestTile());
    }
    if (!memo.containsKey(call)) {
      long largest = 0;
      for (Move move : order) {
        Board moved = current.play(move);
        Return below = visit(new Call(moved, call.movesLeft - 1), leak, memo);
        largest = Math.max(largest, below.largest);
        if (leak == Leak.SIBLINGS) {
          current = moved;
        } else if (leak == Leak.EVERYTHING || call.movesLeft > 1) {
          current = below.board;
        }
      }
      memo.put(call, new Return(current, largest));
    }
    return memo.get(call);
  }

  private long visitUnseen(Board board, int movesLeft, boolean leaves, Set<Board> seen) {
    long largest = board.largestTile();
    boolean isNew = (movesLeft > 0 || leaves) && !isFull(seen.size(), board) && seen.add(board);
    for (Move move : isNew && movesLeft > 0 ? order : List.<Move>of()) {
      largest = Math.max(largest, visitUnseen(board.play(move), movesLeft - 1, leaves, seen));
    }
    return largest;
  }
}
