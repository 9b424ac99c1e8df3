package gridsolver.game2048;

import org.jspecify.annotations.Nullable;

/**
 * One solve, by iterative deepening. A move at most doubles the largest tile, so each added move
 * needs one {@link TargetSearch}, for twice the best tile so far.
 *
 * <p>Between those searches, a long solve improves the answer and the upper bound that it will
 * report if time runs out. That work never changes the moves of a proven solution.
 */
final class IterativeDeepening {
  /**
   * The last few moves are added all at once. They do not improve the answer on most boards, and
   * one search then proves that in place of one search for each move.
   */
  private static final int MAX_FINAL_MOVES = 4;

  /** A solve that ends within this many steps, about a millisecond, does no work on bounds. */
  private static final int FIRST_STEP_FOR_BOUNDS = 1000;

  private final Board board;
  private final int maxMoves;
  private final int finalMoves;
  private final SearchBudget budget;
  private final TargetSearch search;
  private final int threads;

  /** The step count from which searches are split between threads. */
  private final long firstParallelStep;

  /** Created on first use, so that a small solve loads none of its classes. */
  private @Nullable ParallelSearch parallelSearch;

  /** The rank of the best tile that the exact search has found, and the path to it. */
  private int bestRank;

  private long bestPath = PackedPath.EMPTY;

  /** No tile better than {@link #bestRank} can be made within this many moves. */
  private int provenMoves;

  /**
   * The best tile that {@link #tightenBounds} has found, and a path that may not be the shortest.
   */
  private int heuristicRank;

  private long heuristicPath = PackedPath.EMPTY;

  /** The answer's rank is at most this. */
  private int upperBoundRank;

  private long nextStepForBounds = FIRST_STEP_FOR_BOUNDS;

  private IterativeDeepening(
      Board board, int maxMoves, SearchBudget budget, int threads, long serialSteps) {
    TileSumBound sumBound = new TileSumBound(board);
    this.board = board;
    this.maxMoves = maxMoves;
    this.budget = budget;
    this.threads = threads;
    firstParallelStep = threads > 1 ? serialSteps : Long.MAX_VALUE;
    // Early moves often improve the answer, so a short search adds fewer moves at once.
    finalMoves = Math.min(MAX_FINAL_MOVES, maxMoves * 2 / 5);
    search = new TargetSearch(board, maxMoves, sumBound);
    bestRank = sumBound.maxRank(0);
    upperBoundRank = sumBound.maxRank(maxMoves);
  }

  /** Solves on the caller's thread for {@code serialSteps}, and on {@code threads} after that. */
  static Solution solve(
      Board board, int maxMoves, SearchBudget budget, int threads, long serialSteps) {
    return new IterativeDeepening(board, maxMoves, budget, threads, serialSteps).run();
  }

  private Solution run() {
    while (bestRank < upperBoundRank && !budget.isExpired()) {
      // Until the final moves, the steps so far are a small share of those that a proof will take.
      if (maxMoves - provenMoves >= finalMoves && budget.steps() >= nextStepForBounds) {
        tightenBounds(budget.steps() / 2);
        nextStepForBounds = 2 * budget.steps();
      } else {
        deepen();
      }
    }
    boolean heuristicIsBetter = heuristicRank > bestRank;
    return new Solution(
        Board.tileOf(heuristicIsBetter ? heuristicRank : bestRank),
        PackedPath.toMoves(heuristicIsBetter ? heuristicPath : bestPath),
        !budget.isExpired(),
        Board.tileOf(upperBoundRank));
  }

  /**
   * Allows one more move, or the final moves, and finds the best path that doubles the best tile.
   * After finding a path, the search resumes from it with one move fewer, until no shorter path can
   * exist.
   */
  private void deepen() {
    int target = bestRank + 1;
    int moves = maxMoves - provenMoves > finalMoves ? provenMoves + 1 : maxMoves;
    long found = find(target, moves, PackedPath.EMPTY);
    while (found > PackedPath.NONE) {
      bestRank = target;
      bestPath = found;
      moves = PackedPath.length(bestPath) - 1;
      found = moves == provenMoves ? PackedPath.NONE : find(target, moves, bestPath);
    }
    if (found == PackedPath.NONE) {
      provenMoves = bestRank == target ? PackedPath.length(bestPath) : moves;
      upperBoundRank = Math.min(upperBoundRank, bestRank + maxMoves - provenMoves);
    }
  }

  /** Searches on this thread while the solve is small, and hands the rest to several threads. */
  private long find(int target, int moves, long from) {
    int minMoves = provenMoves + 1;
    long found =
        search.find(target, minMoves, moves, from, PackedPath.EMPTY, budget, firstParallelStep);
    if (found != TargetSearch.ABORTED || budget.isExpired()) {
      return found;
    }
    if (parallelSearch == null) {
      parallelSearch = new ParallelSearch(search, budget, threads);
    }
    return parallelSearch.find(target, minMoves, moves, search.stoppedAt());
  }

  /** Spends about {@code steps} on a good answer, and as many on ruling out the highest tiles. */
  private void tightenBounds(long steps) {
    if (heuristicRank < upperBoundRank) {
      BeamSearch.Node node = BeamSearch.best(board, maxMoves, steps, budget);
      if (node.rank() > heuristicRank) {
        heuristicRank = node.rank();
        heuristicPath = node.path();
      }
    }
    long stepLimit = budget.steps() + steps;
    // The tile just above the best is left to the exact search.
    while (upperBoundRank > Math.max(bestRank + 1, heuristicRank)) {
      int minMoves = provenMoves + upperBoundRank - bestRank;
      long found =
          search.find(
              upperBoundRank,
              minMoves,
              maxMoves,
              PackedPath.EMPTY,
              PackedPath.EMPTY,
              budget,
              stepLimit);
      if (found == TargetSearch.ABORTED) {
        return;
      }
      if (found == PackedPath.NONE) {
        upperBoundRank--;
      } else {
        heuristicRank = upperBoundRank;
        heuristicPath = found;
      }
    }
  }
}
