package gridsolver.game2048;

import java.util.List;

/**
 * The result of a search, with moves that can be checked: playing {@code moves} makes {@code
 * answer}.
 *
 * @param answer the largest tile found, or 0 for an empty board
 * @param moves a sequence that reaches the answer; when {@code optimal}, the shortest one, and
 *     among those the first in the order of {@link Move}
 * @param optimal whether the answer and the moves are both proven
 * @param upperBound a tile that the true answer cannot exceed; it equals the answer when {@code
 *     optimal}, and also when time ran out with only the moves left to prove
 */
public record Solution(long answer, List<Move> moves, boolean optimal, long upperBound) {
  /** Keeps an unmodifiable copy of the moves. */
  public Solution {
    moves = List.copyOf(moves);
  }
}
