package gridsolver.judge.game2048;

import gridsolver.game2048.Board;
import gridsolver.game2048.Move;
import gridsolver.game2048.Solver;
import gridsolver.generate.Grids;
import gridsolver.judge.game2048.LineRules.LineRule;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.function.ToLongFunction;

/**
 * Models programs that try every sequence of moves, but under wrong rules. No pruning is safe under
 * such rules, so a model gives no answer once its breadth-first search holds too many boards.
 */
record ExhaustiveSearch(int maxMoves) {
  /** The most cells, over all its boards, that one search may hold. */
  private static final int MAX_CELLS = 4_000_000;

  interface Mover extends BiFunction<Board, Move, Board> {}

  /** A board, with a bit for each move that may not come next. */
  private record Position(Board board, int banned) {}

  /** Slides by this rule in the moves of {@code scope}, and correctly in the others. */
  Function<Board, OptionalLong> sliding(List<Move> scope, LineRule rule) {
    Mover mover = (from, move) -> scope.contains(move) ? rule.play(from, move) : from.play(move);
    return scoring(0, mover, Board::largestTile);
  }

  /** Skips moves: {@code ban} maps the banned moves' bits and the last move's bit to new ones. */
  Function<Board, OptionalLong> banning(IntBinaryOperator ban) {
    return board -> search(board, 0, Board::play, ban, Board::largestTile);
  }

  /** Takes the best score after {@code minMoves} or more moves, counting those that do nothing. */
  Function<Board, OptionalLong> scoring(int minMoves, Mover mover, ToLongFunction<Board> score) {
    return board -> search(board, minMoves, mover, (banned, bit) -> 0, score);
  }

  /** A correct program for another number of moves. */
  static Function<Board, OptionalLong> toDepth(int moves) {
    return moves > Solver.MAX_MOVES
        ? new ExhaustiveSearch(moves).scoring(0, Board::play, Board::largestTile)
        : board -> OptionalLong.of(Solver.solve(board, moves).answer());
  }

  private OptionalLong search(
      Board start, int minMoves, Mover mover, IntBinaryOperator ban, ToLongFunction<Board> score) {
    List<Position> frontier = List.of(new Position(start, 0));
    Set<Position> seen = new HashSet<>(frontier);
    long best = minMoves == 0 ? score.applyAsLong(start) : 0;
    for (int made = 1; made <= maxMoves; made++) {
      if (made <= minMoves) {
        // A board that was seen too early to score must be visited again.
        seen.clear();
      }
      List<Position> next = new ArrayList<>();
      for (Position from : frontier) {
        for (Move move : Grids.MOVES) {
          int bit = 1 << Grids.MOVES.indexOf(move);
          if ((from.banned & bit) == 0) {
            Board after = mover.apply(from.board, move);
            best = made < minMoves ? best : Math.max(best, score.applyAsLong(after));
            Position to = new Position(after, ban.applyAsInt(from.banned, bit));
            if (made < maxMoves && seen.add(to)) {
              next.add(to);
            }
          }
        }
        if (isFull(seen.size(), start)) {
          return OptionalLong.empty();
        }
      }
      frontier = next;
    }
    return OptionalLong.of(best);
  }

  static boolean isFull(int boards, Board sample) {
    return boards > MAX_CELLS / (sample.rows() * sample.columns());
  }
}
