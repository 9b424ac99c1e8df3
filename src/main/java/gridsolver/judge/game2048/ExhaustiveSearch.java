package gridsolver.judge.game2048;

import gridsolver.game2048.Move;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.ToLongFunction;

/** Exhaustive searches under any rules. They assume nothing, so they give up on large trees. */
public final class ExhaustiveSearch {
  /** The most cells, over all its boards, that one search may hold. */
  public static final int MAX_CELLS_HELD = 4_000_000;

  public static final List<Move> MOVES = List.of(Move.values());

  private static final int NONE_BARRED = 0;

  /** A board, with a bit for each move that may not come next. */
  private record Position(Tiles tiles, int barred) {}

  /** Which moves are barred after a move, given those that were barred before it. */
  @FunctionalInterface
  public interface Barring {
    int after(int barred, Move move);
  }

  private ExhaustiveSearch() {}

  public static Tiles moveCorrectly(Tiles tiles, Move move) {
    return tiles.move(move, LineRules::correct);
  }

  /** A mover for which these moves do nothing. */
  public static BiFunction<Tiles, Move, Tiles> without(List<Move> moves) {
    return (tiles, move) -> moves.contains(move) ? tiles : moveCorrectly(tiles, move);
  }

  public static String name(Move move) {
    return move.name().toLowerCase(Locale.ROOT);
  }

  public static int bit(Move move) {
    return 1 << MOVES.indexOf(move);
  }

  /** The largest tile within {@code moves} moves, each made by {@code mover}. */
  public static OptionalLong largest(Tiles start, int moves, BiFunction<Tiles, Move, Tiles> mover) {
    return largest(start, moves, mover, (barred, move) -> NONE_BARRED);
  }

  /** The best score of the boards after {@code fewest} to {@code most} moves, idle ones too. */
  public static OptionalLong bestScore(
      Tiles start,
      int fewest,
      int most,
      BiFunction<Tiles, Move, Tiles> mover,
      ToLongFunction<Tiles> score) {
    Set<Tiles> boards = Set.of(start);
    long best = fewest == 0 ? score.applyAsLong(start) : 0;
    for (int made = 1; made <= most; made++) {
      if (boards.size() * MOVES.size() > MAX_CELLS_HELD / start.cells()) {
        return OptionalLong.empty();
      }
      Set<Tiles> next = new HashSet<>();
      for (Tiles tiles : boards) {
        MOVES.forEach(move -> next.add(mover.apply(tiles, move)));
      }
      boards = next;
      if (made >= fewest) {
        best = Math.max(best, boards.stream().mapToLong(score).max().orElseThrow());
      }
    }
    return OptionalLong.of(best);
  }

  public static OptionalLong largest(
      Tiles start, int moves, BiFunction<Tiles, Move, Tiles> mover, Barring barring) {
    Set<Position> seen = new HashSet<>(Set.of(new Position(start, NONE_BARRED)));
    Set<Position> frontier = Set.copyOf(seen);
    long largest = start.largest();
    for (int made = 0; made < moves; made++) {
      Set<Position> next = new HashSet<>();
      for (Position position : frontier) {
        for (Move move : MOVES) {
          if ((position.barred & bit(move)) == 0) {
            Position after =
                new Position(
                    mover.apply(position.tiles, move), barring.after(position.barred, move));
            largest = Math.max(largest, after.tiles.largest());
            if (made + 1 < moves && seen.add(after)) {
              next.add(after);
            }
          }
        }
        if (seen.size() > MAX_CELLS_HELD / start.cells()) {
          return OptionalLong.empty();
        }
      }
      frontier = next;
    }
    return OptionalLong.of(largest);
  }
}
