package gridsolver.judge.game2048.mutants;

import gridsolver.game2048.Board;
import gridsolver.game2048.Solver;
import java.util.HashMap;
import java.util.Map;

/** A case, with the boards that its moves lead to. Thousands of wrong programs share them. */
public final class Game {
  /**
   * A search whose boards hold more tiles than this is given up, and its program is taken to pass.
   */
  private static final int MAX_TILES = 30_000_000;

  /** Ends a search that has grown too large. */
  static final class TooLarge extends RuntimeException {
    private static final long serialVersionUID = 1;

    TooLarge() {
      super(null, null, false, false);
    }
  }

  final Board board;
  final int moves;
  final Position start;

  /** The answer's rank. */
  final int goal;

  private final Map<Position, Position> known = new HashMap<>();

  public Game(Board board, int moves) {
    this.board = board;
    this.moves = moves;
    int side = board.rows();
    byte[] ranks = new byte[side * side];
    for (int cell = 0; cell < ranks.length; cell++) {
      ranks[cell] =
          (byte) Long.numberOfTrailingZeros(Math.max(1, board.tile(cell / side, cell % side)));
    }
    start = new Position(side, ranks);
    known.put(start, start);
    goal = Long.numberOfTrailingZeros(Solver.solve(board, moves).answer());
  }

  /** Equal boards are one object, so a move that changes nothing returns its argument. */
  Position after(Position position, int direction) {
    if (position.next[direction] == null) {
      if (known.size() * start.tiles > MAX_TILES) {
        throw new TooLarge();
      }
      position.next[direction] = known.computeIfAbsent(position.slid(direction), slid -> slid);
    }
    return position.next[direction];
  }

  boolean wins(Position position, int left) {
    if (position.top >= goal || left >= position.winsWithin) {
      return true;
    }
    if (left > position.losesWithin
        && position.top + left >= goal
        && position.topAtBest(left) >= goal) {
      for (int direction = 0; direction < 4; direction++) {
        if (wins(after(position, direction), left - 1)) {
          position.winsWithin = Math.min(position.winsWithin, left);
          return true;
        }
      }
    }
    position.losesWithin = Math.max(position.losesWithin, left);
    return false;
  }

  /** How many ways reach the answer, up to {@code most}. The last move's opposite always does. */
  public int ways(int most) {
    try {
      return new Way(this).escaping(way -> false, most);
    } catch (TooLarge unknown) {
      return most;
    }
  }
}
