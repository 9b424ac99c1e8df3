package gridsolver.game2048;

/**
 * Prunes an axis if two moves that start on it cannot merge enough tiles.
 *
 * <p>Say that the tiles of 2 are due (see {@link TargetSearch}). Two moves later, only tiles of 8
 * and more count toward the target, and their sum grows only when two 4s merge. So the slack gives
 * the number of pairs of 4s that the two moves must merge, and {@link PairEstimator} the most that
 * they can. On a random board that is seldom enough, so the search skips its last level, which
 * holds two thirds of its steps.
 */
final class TwoMoveBound {
  private final Lines lines;
  private final TileCounter due;
  private final TileCounter dueNext;
  private final PairEstimator estimator;
  private long slack;
  private long pairsNeeded;

  TwoMoveBound(Lines lines, TileCounter due, PairEstimator estimator) {
    this.lines = lines;
    this.due = due;
    this.estimator = estimator;
    dueNext = new TileCounter(lines);
  }

  /**
   * Computes how many pairs two moves must merge. The due tiles, of rank 1 or more, were just
   * counted.
   */
  void prepare(int dueRank, long slack) {
    this.slack = slack;
    dueNext.count(dueRank + 1);
    long missing = due.sum() + dueNext.sum() - slack;
    // Each pair adds 2^(dueRank + 1), and this division rounds up.
    pairsNeeded = -(-missing >> (dueRank + 1));
  }

  /** Prunes nothing until the next {@link #prepare}. */
  void disable() {
    pairsNeeded = 0;
  }

  /**
   * Returns whether more merges are known to be needed. If so, the lines do not contain the target.
   */
  boolean needsPairs() {
    return pairsNeeded > 0;
  }

  /** See {@link TileCounter#refresh}. */
  void refresh() {
    if (needsPairs()) {
      dueNext.refresh();
    }
  }

  /**
   * Returns whether to skip an axis. If {@code along} is true, the pairs of the lines must have
   * been found.
   */
  boolean prunes(boolean along, boolean againstStart) {
    if (!needsPairs()) {
      return false;
    }
    // The one-move check is cheaper, so it goes first when it can succeed.
    if (slack < due.sum() && slack < due.unmergedSum(along, againstStart)) {
      return true;
    }
    int maxPairs =
        along
            ? estimator.maxPairsAlong(lines, dueNext.masks, due.masks)
            : estimator.maxPairsAcross(lines, againstStart, dueNext.masks, due.masks);
    return maxPairs < pairsNeeded;
  }
}
