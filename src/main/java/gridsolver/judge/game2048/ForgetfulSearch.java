package gridsolver.judge.game2048;

import gridsolver.game2048.Move;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;

/** A depth-first search that skips every board that it has seen, at whatever depth. */
record ForgetfulSearch(List<Move> order, boolean marksLastBoards, Set<Tiles> seen) {
  static OptionalLong largest(Tiles start, int moves, List<Move> order, boolean marksLastBoards) {
    ForgetfulSearch search = new ForgetfulSearch(order, marksLastBoards, new HashSet<>());
    long largest = search.visit(start, moves);
    return search.overgrown(start) ? OptionalLong.empty() : OptionalLong.of(largest);
  }

  private long visit(Tiles tiles, int movesLeft) {
    long largest = tiles.largest();
    boolean isNew = (movesLeft > 0 || marksLastBoards) && !overgrown(tiles) && seen.add(tiles);
    if (isNew && movesLeft > 0) {
      for (Move move : order) {
        largest =
            Math.max(largest, visit(ExhaustiveSearch.moveCorrectly(tiles, move), movesLeft - 1));
      }
    }
    return largest;
  }

  private boolean overgrown(Tiles tiles) {
    return seen.size() > ExhaustiveSearch.MAX_CELLS_HELD / tiles.cells();
  }
}
