package gridsolver.judge.game2048.mutants;

import java.util.function.IntPredicate;
import java.util.function.Predicate;

/**
 * The moves that a depth-first search has made so far, as a pruning sees them. Steps count from 1.
 */
final class Way {
  /** The direction that a program tries in a given turn, at the end of a way. */
  interface Order {
    int direction(Way way, int turn);
  }

  final Game game;
  int made;

  /** The highest rank that {@link #searchFinds} has seen. */
  int best;

  private final int[] directions;
  private final Position[] boards;

  Way(Game game) {
    this.game = game;
    directions = new int[game.moves + 1];
    boards = new Position[game.moves + 1];
    boards[0] = game.start;
    best = game.start.top;
  }

  /**
   * How many winning ways, up to {@code most}, a cut with no memory leaves. It visits no others.
   */
  int escaping(Predicate<Way> cut, int most) {
    if (board().top >= game.goal) {
      return 1;
    }
    int ways = 0;
    for (int direction = 0; direction < 4 && left() > 0 && ways < most; direction++) {
      push(direction);
      ways += game.wins(board(), left()) && !cut.test(this) ? escaping(cut, most - ways) : 0;
      made--;
    }
    return ways;
  }

  /** Whether a whole search finds the answer. It skips moves that change nothing. */
  boolean searchFinds(Order order, Predicate<Way> cut) {
    return searchFinds(order, cut, false);
  }

  /** Losing boards matter only for what the cut remembers, so the last winning way is the end. */
  private boolean searchFinds(Order order, Predicate<Way> cut, boolean winsLater) {
    best = Math.max(best, board().top);
    if (best >= game.goal || cut.test(this) || left() == 0) {
      return best >= game.goal;
    }
    int lastTurn = 3;
    while (!winsLater
        && lastTurn >= 0
        && !game.wins(game.after(board(), order.direction(this, lastTurn)), left() - 1)) {
      lastTurn--;
    }
    for (int turn = 0; turn <= lastTurn; turn++) {
      push(order.direction(this, turn));
      if (!board().equals(before()) && searchFinds(order, cut, winsLater || turn < lastTurn)) {
        return true;
      }
      made--;
    }
    return false;
  }

  private void push(int direction) {
    Position next = game.after(board(), direction);
    directions[++made] = direction;
    boards[made] = next;
  }

  int left() {
    return game.moves - made;
  }

  Position board(int step) {
    return boards[step];
  }

  Position board() {
    return boards[made];
  }

  Position before() {
    return boards[made - 1];
  }

  /** What another move would have made, in place of the last. */
  Position sibling(int direction) {
    return game.after(before(), direction);
  }

  int direction(int step) {
    return directions[step];
  }

  int last() {
    return directions[made];
  }

  boolean merged(int step) {
    return boards[step].tiles < boards[step - 1].tiles;
  }

  boolean gained(int step) {
    return boards[step].top > boards[step - 1].top;
  }

  /** How many of the last steps in a row are such. */
  int run(IntPredicate such) {
    int step = made;
    while (step > 0 && such.test(step)) {
      step--;
    }
    return made - step;
  }

  int count(IntPredicate such) {
    int count = 0;
    for (int step = 1; step <= made; step++) {
      count += such.test(step) ? 1 : 0;
    }
    return count;
  }
}
