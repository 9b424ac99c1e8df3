package gridsolver.game2048;

/**
 * A depth-first search, in the order U, D, L, R, for a path that makes a target tile within a
 * number of moves.
 *
 * <p>It prunes a branch for two reasons only, so it never prunes the shortest and earliest path:
 *
 * <ul>
 *   <li>A better path, which is shorter or else earlier, leads to the same board.
 *   <li>The <em>slack</em> is negative (see {@link TileSumBound}). With k moves left, the tiles of
 *       {@code target / 2^k} are <em>due</em>: one that the next move does not merge is too small
 *       to become part of the target, and is subtracted from the slack. {@link TileCounter} finds
 *       that out before the move is played, and {@link TwoMoveBound} one move sooner.
 * </ul>
 *
 * <p>One <em>step</em> plays both moves of an axis, since they share nearly all of their work.
 */
final class TargetSearch {
  /** What {@link #find} returns when it runs out of time or steps. It is not a valid path. */
  static final long ABORTED = -1;

  /** Nearer the leaves, a table lookup costs more than its few hits save. */
  private static final int MIN_MOVES_LEFT_FOR_TABLE = 7;

  // Sets of the two moves of an axis.
  private static final int NO_MOVES = 0;
  private static final int TOWARD_START = 1;
  private static final int TOWARD_END = 2;
  private static final int BOTH_MOVES = 3;

  private final Board board;
  private final TileSumBound sumBound;
  private final TranspositionTable table = new TranspositionTable(TranspositionTable.MAX_WORDS);
  private final Lines rows;
  private final Lines columns;

  // For each depth: the lines after its move, their bounds, and the lines of the other axis.
  private final Lines[] merged;
  private final TileCounter[] counters;
  private final TwoMoveBound[] twoMoveBounds;
  private final Lines[] transposed;

  // The arguments of the search in progress.
  private int targetRank;
  private int minMoves;
  private int maxMoves;
  private long from;
  private long to;
  private long stepLimit;

  @SuppressWarnings("NullAway.Init") // Set by find, like the other arguments.
  private SearchBudget budget;

  private int maxMovesLeftForTwoMoveBound;
  private long stoppedAt;

  TargetSearch(Board board, int depth, TileSumBound sumBound) {
    this.board = board;
    this.sumBound = sumBound;
    rows = Lines.create(board, sumBound.maxRank(depth));
    columns = rows.newEmpty();
    rows.load(board, columns);
    merged = new Lines[depth];
    counters = new TileCounter[depth];
    twoMoveBounds = new TwoMoveBound[depth];
    transposed = new Lines[depth];
    PairEstimator estimator = new PairEstimator();
    for (int index = 0; index < depth; index++) {
      merged[index] = rows.newEmpty();
      counters[index] = new TileCounter(merged[index]);
      twoMoveBounds[index] = new TwoMoveBound(merged[index], counters[index], estimator);
      transposed[index] = rows.newEmpty();
    }
  }

  /** Returns a search of the same board that shares no mutable state with this one. */
  TargetSearch copy() {
    return new TargetSearch(board, merged.length, sumBound);
  }

  /**
   * Returns the first path in search order that makes the target, {@link PackedPath#NONE} if there
   * is none, or {@link #ABORTED}.
   *
   * @param minMoves at least 1; shorter paths are known not to make the target
   * @param from the search starts at the first path with this prefix
   * @param to the search ends after the last path with this prefix
   * @param stepLimit the search is aborted when the budget has counted this many steps
   */
  long find(
      int targetRank,
      int minMoves,
      int maxMoves,
      long from,
      long to,
      SearchBudget budget,
      long stepLimit) {
    this.targetRank = targetRank;
    this.minMoves = minMoves;
    this.maxMoves = maxMoves;
    this.from = PackedPath.firstWithPrefix(from);
    this.to = PackedPath.lastWithPrefix(to);
    this.budget = budget;
    this.stepLimit = stepLimit;
    // With more moves left, the starting board's large tiles are enough, or no tile is due.
    maxMovesLeftForTwoMoveBound =
        rows instanceof PackedLines
            ? Math.min(sumBound.minMoves(targetRank) + 1, targetRank - 1)
            : 0;
    long found = searchFromRoot(columns, Move.UP);
    return found != PackedPath.NONE ? found : searchFromRoot(rows, Move.LEFT);
  }

  /** Returns the path at which the last search was aborted. Every earlier path was searched. */
  long stoppedAt() {
    return Math.max(from, PackedPath.firstWithPrefix(stoppedAt));
  }

  private long searchFromRoot(Lines lines, Move first) {
    TileCounter counter = new TileCounter(lines);
    counter.count(targetRank - maxMoves);
    long slack = sumBound.slack(targetRank, maxMoves) - counter.unmergedSum(true, true);
    if (slack < 0) {
      return PackedPath.NONE;
    }
    lines.findPairs();
    return searchAxis(lines, BOTH_MOVES, 0, PackedPath.append(PackedPath.EMPTY, first), slack);
  }

  /**
   * Plays moves along lines whose pairs were just found, and searches on from each. The recursion
   * is kept in one method: when it is split up, the JIT inlines it into itself and it runs slower.
   *
   * @param moves which of the two moves of the axis to play
   * @param depth the number of earlier moves
   * @param firstPath the earlier moves, followed by U or L
   * @param slack the slack after either move; not negative
   */
  private long searchAxis(Lines lines, int moves, int depth, long firstPath, long slack) {
    // Stay within the range. The move D or R is firstPath + 1.
    int padding = PackedPath.paddingBits(depth + 1);
    if (firstPath + 1 < from >>> padding || firstPath > to >>> padding) {
      return PackedPath.NONE;
    }
    if (budget.steps() >= stepLimit || !budget.tryStep()) {
      stoppedAt = firstPath;
      return ABORTED;
    }

    // 1. Skip lines that a better path has reached.
    int movesLeft = maxMoves - depth - 1;
    if (movesLeft >= MIN_MOVES_LEFT_FOR_TABLE && table.isDominated(lines, firstPath)) {
      return PackedPath.NONE;
    }

    // 2. Merge, and find the tiles that are due. Both moves make the same tiles.
    Lines after = merged[depth];
    TileCounter counter = counters[depth];
    TwoMoveBound twoMoveBound = twoMoveBounds[depth];
    int dueRank = targetRank - movesLeft;
    after.mergeTowardStart(lines);
    counter.count(dueRank);
    if (movesLeft >= 2 && movesLeft <= maxMovesLeftForTwoMoveBound) {
      twoMoveBound.prepare(dueRank, slack);
    } else {
      twoMoveBound.disable();
    }

    // 3. Look for the target. With no moves left, only the target counts toward the slack, so
    // the lines contain it and the recursion ends.
    if (depth + 1 >= minMoves && !twoMoveBound.needsPairs() && after.contains(targetRank)) {
      return firstPath;
    }

    // 4. Continue from U or L, and then from D or R, which differs only in lines with runs.
    for (int side = 0; side < 2; side++) {
      boolean againstStart = side == 0;
      long path = firstPath + side;
      if (!againstStart) {
        after.redoMergeTowardEnd(lines);
        counter.refresh();
        twoMoveBound.refresh();
      }
      if ((moves & (againstStart ? TOWARD_START : TOWARD_END)) == 0) {
        continue;
      }

      // 5. Try the columns, then the rows, unless too many due tiles would stay unmerged.
      for (int axis = 0; axis < 2; axis++) {
        boolean vertical = axis == 0;
        boolean along = vertical == PackedPath.endsVertical(path);
        int useful = along ? movesAlong(after, againstStart) : BOTH_MOVES;
        if (useful == NO_MOVES || twoMoveBound.prunes(along, againstStart)) {
          continue;
        }
        long slackLeft = slack - counter.unmergedSum(along, againstStart);
        if (slackLeft < 0) {
          continue;
        }
        Lines next = along ? after : transposed[depth];
        if (!along) {
          useful = movesAcross(after, againstStart, next);
        }
        if (useful != NO_MOVES) {
          long nextPath = PackedPath.append(path, vertical ? Move.UP : Move.LEFT);
          long found = searchAxis(next, useful, depth + 1, nextPath, slackLeft);
          if (found != PackedPath.NONE) {
            return found;
          }
        }
      }
    }
    return PackedPath.NONE;
  }

  /** Returns the moves worth playing on the axis of the move just made, and finds their pairs. */
  private static int movesAlong(Lines after, boolean againstStart) {
    boolean sameEitherWay = after.linesWithRuns == 0;
    if (sameEitherWay && !againstStart) {
      // L and R left the same lines, so R L repeats L L, and R R repeats L R.
      return NO_MOVES;
    }
    if (after.findNewPairs()) {
      return BOTH_MOVES;
    }
    // With nothing to merge, L L repeats L, and L R repeats R unless they left different lines.
    return sameEitherWay ? NO_MOVES : againstStart ? TOWARD_END : TOWARD_START;
  }

  /** Transposes the lines, finds their pairs, and returns the moves that change the board. */
  private static int movesAcross(Lines after, boolean againstStart, Lines crossing) {
    crossing.transposeFrom(after, againstStart);
    if (crossing.findPairs()) {
      return BOTH_MOVES;
    }
    return (after.isCompactAcross(true) ? NO_MOVES : TOWARD_START)
        | (after.isCompactAcross(false) ? NO_MOVES : TOWARD_END);
  }
}
