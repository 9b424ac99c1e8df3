package gridsolver.game2048;

/**
 * A depth-first search, in the order U, D, L, R, for a way to make one target tile in time.
 *
 * <p>It cuts a branch for one of two reasons only, so it never cuts the shortest and earliest path
 * to the target:
 *
 * <ul>
 *   <li>A better path, shorter or else earlier, leads to the same board.
 *   <li>The branch is out of slack (see {@link MassBound}). With k moves left, the tiles of {@code
 *       target / 2^k} are due: each that the next move leaves unmerged can no longer count, and
 *       comes off the slack. A {@link Census} tells that before the move is made, and a {@link
 *       Lookahead} one move sooner.
 * </ul>
 *
 * <p>One step plays both moves of an axis, since they share nearly all of their work.
 */
final class TargetSearch {
  /** What {@link #find} returns when its steps run out. Like {@link Paths#NONE}, it is no path. */
  static final long GAVE_UP = -1;

  /** Nearer the leaves, a look in the table costs more than its few hits save. */
  private static final int MIN_MOVES_LEFT_FOR_TABLE = 7;

  // Sets of the two moves of an axis.
  private static final int NEITHER = 0;
  private static final int TOWARD_START = 1;
  private static final int TOWARD_END = 2;
  private static final int BOTH = 3;

  private final Board board;
  private final MassBound mass;
  private final SeenLines seen = new SeenLines(SeenLines.MAX_WORDS);
  private final Lines rows;
  private final Lines columns;

  // For each depth: the lines after its move, what they allow, and the lines that cross them.
  private final Lines[] merged;
  private final Census[] censuses;
  private final Lookahead[] lookaheads;
  private final Lines[] turned;

  // The arguments of the search in progress.
  private int targetRank;
  private int minMoves;
  private int maxMoves;
  private long from;
  private long to;
  private long lastStep;

  @SuppressWarnings("NullAway.Init") // Set by find, like the other arguments.
  private Budget budget;

  private int mostMovesLeftForLookahead;
  private long stoppedAt;

  TargetSearch(Board board, int depth, MassBound mass) {
    this.board = board;
    this.mass = mass;
    rows = Lines.fitting(board, mass.topRank(depth));
    columns = rows.blank();
    rows.load(board, columns);
    merged = new Lines[depth];
    censuses = new Census[depth];
    lookaheads = new Lookahead[depth];
    turned = new Lines[depth];
    Outline outline = new Outline();
    for (int index = 0; index < depth; index++) {
      merged[index] = rows.blank();
      censuses[index] = new Census(merged[index]);
      lookaheads[index] = new Lookahead(merged[index], censuses[index], outline);
      turned[index] = rows.blank();
    }
  }

  /** Returns a search of the same board that shares no mutable state with this one. */
  TargetSearch copy() {
    return new TargetSearch(board, merged.length, mass);
  }

  /**
   * Returns the first path in the search's order that makes the target, {@link Paths#NONE} if there
   * is none, or {@link #GAVE_UP}.
   *
   * @param minMoves fewer moves, of which there is at least one, are known not to make the target
   * @param from the search starts at the first path with this prefix
   * @param to the search ends after the last path with this prefix
   * @param lastStep the budget's count of steps at which to give up
   */
  long find(
      int targetRank,
      int minMoves,
      int maxMoves,
      long from,
      long to,
      Budget budget,
      long lastStep) {
    this.targetRank = targetRank;
    this.minMoves = minMoves;
    this.maxMoves = maxMoves;
    this.from = Paths.firstWithPrefix(from);
    this.to = Paths.lastWithPrefix(to);
    this.budget = budget;
    this.lastStep = lastStep;
    // With more moves left, the starting board's large tiles are enough, or no tile is due.
    mostMovesLeftForLookahead =
        rows instanceof PackedLines
            ? Math.min(mass.fewestMoves(targetRank) + 1, targetRank - 1)
            : 0;
    long found = start(columns, Move.UP);
    return found != Paths.NONE ? found : start(rows, Move.LEFT);
  }

  /** Returns the path at which the last search gave up. Every earlier path was searched. */
  long stoppedAt() {
    return Math.max(from, Paths.firstWithPrefix(stoppedAt));
  }

  private long start(Lines lines, Move first) {
    Census census = new Census(lines);
    census.take(targetRank - maxMoves);
    long slack = mass.slack(targetRank, maxMoves) - census.unmerged(true, true);
    if (slack < 0) {
      return Paths.NONE;
    }
    lines.findPairs();
    return playAxis(lines, BOTH, 0, Paths.append(Paths.EMPTY, first), slack);
  }

  /**
   * Plays moves along lines whose pairs were just found, and searches on from each. The recursion
   * stays within this one method: split up, the JIT inlines it into itself and it runs slower.
   *
   * @param depth how many moves came before
   * @param firstPath those moves, and then U or L
   * @param slack what is left after either move; not negative
   */
  private long playAxis(Lines lines, int moves, int depth, long firstPath, long slack) {
    int padding = Paths.paddingBits(depth + 1);
    if (firstPath + 1 < from >>> padding || firstPath > to >>> padding) {
      return Paths.NONE;
    }
    if (budget.steps() >= lastStep || !budget.tryStep()) {
      stoppedAt = firstPath;
      return GAVE_UP;
    }

    // 1. Leave lines that a better path has reached.
    int movesLeft = maxMoves - depth - 1;
    if (movesLeft >= MIN_MOVES_LEFT_FOR_TABLE && seen.knowsBetter(lines, firstPath)) {
      return Paths.NONE;
    }

    // 2. Merge, and find the tiles that are due. Both moves make the same tiles.
    Lines after = merged[depth];
    Census census = censuses[depth];
    Lookahead lookahead = lookaheads[depth];
    int dueRank = targetRank - movesLeft;
    after.mergeTowardStart(lines);
    census.take(dueRank);
    if (movesLeft >= 2 && movesLeft <= mostMovesLeftForLookahead) {
      lookahead.take(dueRank, slack);
    } else {
      lookahead.skip();
    }

    // 3. Look for the target. With no moves left it is there, since only it is in the slack.
    if (depth + 1 >= minMoves && !lookahead.needsPairs() && after.holds(targetRank)) {
      return firstPath;
    }

    // 4. Go on from U or L, and then from D or R, which changes only the lines with runs.
    for (int side = 0; side < 2; side++) {
      boolean againstStart = side == 0;
      long path = firstPath + side;
      if (!againstStart) {
        after.mergeTowardEndInstead(lines);
        census.refresh();
        lookahead.refresh();
      }
      if ((moves & (againstStart ? TOWARD_START : TOWARD_END)) == 0) {
        continue;
      }

      // 5. Try the columns, then the rows, unless too many due tiles would stay unmerged.
      for (int axis = 0; axis < 2; axis++) {
        boolean vertical = axis == 0;
        boolean along = vertical == Paths.endsVertical(path);
        int useful = along ? movesAlong(after, againstStart) : BOTH;
        if (useful == NEITHER || lookahead.rulesOut(along, againstStart)) {
          continue;
        }
        long left = slack - census.unmerged(along, againstStart);
        if (left < 0) {
          continue;
        }
        Lines next = along ? after : turned[depth];
        if (!along) {
          useful = movesAcross(after, againstStart, next);
        }
        if (useful != NEITHER) {
          long nextPath = Paths.append(path, vertical ? Move.UP : Move.LEFT);
          long found = playAxis(next, useful, depth + 1, nextPath, left);
          if (found != Paths.NONE) {
            return found;
          }
        }
      }
    }
    return Paths.NONE;
  }

  /** Returns the moves worth playing on the axis of the move just made, and finds their pairs. */
  private static int movesAlong(Lines after, boolean againstStart) {
    boolean sameEitherWay = after.linesWithRuns == 0;
    if (sameEitherWay && !againstStart) {
      // L and R left the same lines, so R L repeats L L, and R R repeats L R.
      return NEITHER;
    }
    if (after.findNewPairs()) {
      return BOTH;
    }
    // With nothing to merge, L L repeats L, and L R repeats R unless they left different lines.
    return sameEitherWay ? NEITHER : againstStart ? TOWARD_END : TOWARD_START;
  }

  /**
   * Turns the lines, finds their pairs, and returns the moves on that axis that change anything.
   */
  private static int movesAcross(Lines after, boolean againstStart, Lines crossing) {
    crossing.turn(after, againstStart);
    if (crossing.findPairs()) {
      return BOTH;
    }
    return (after.isStacked(true) ? NEITHER : TOWARD_START)
        | (after.isStacked(false) ? NEITHER : TOWARD_END);
  }
}
