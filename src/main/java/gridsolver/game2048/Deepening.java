package gridsolver.game2048;

import org.jspecify.annotations.Nullable;

/**
 * One solve, by iterative deepening. A move at most doubles the largest tile, so each further move
 * asks one question of a {@link TargetSearch}: can the best tile so far be doubled by then?
 *
 * <p>Between those searches, a long solve spends a share of its steps on the bounds that it will
 * report if time runs out. They have no part in which moves a proven solution holds.
 */
final class Deepening {
  /**
   * The last few moves are searched in one leap. Most boards gain nothing from them, and one search
   * then proves what would otherwise take one for each.
   */
  private static final int MAX_LEAP = 4;

  /** A solve that ends sooner than this, in about a millisecond, does no work on bounds. */
  private static final int FIRST_STEP_FOR_BOUNDS = 1000;

  private final Board board;
  private final int maxMoves;
  private final int leap;
  private final Budget budget;
  private final TargetSearch search;
  private final int threads;

  /** The step count from which searches are split between threads. */
  private final long firstParallelStep;

  /** Created on first use, so that a small solve loads none of its classes. */
  private @Nullable ParallelSearch parallelSearch;

  /** The best tile that the exact search has made, and how. */
  private int rank;

  private long path = Paths.EMPTY;

  /** Within this many moves, nothing better than that tile can be made. */
  private int settled;

  /** The best tile found out of turn, and how. */
  private int guessedRank;

  private long guessedPath = Paths.EMPTY;

  /** The answer's rank is at most this. */
  private int ceiling;

  private long nextStepForBounds = FIRST_STEP_FOR_BOUNDS;

  private Deepening(Board board, int maxMoves, Budget budget, int threads, long serialSteps) {
    MassBound mass = new MassBound(board);
    this.board = board;
    this.maxMoves = maxMoves;
    this.budget = budget;
    this.threads = threads;
    firstParallelStep = threads > 1 ? serialSteps : Long.MAX_VALUE;
    // Early moves often do gain, so a short search takes a shorter leap.
    leap = Math.min(MAX_LEAP, maxMoves * 2 / 5);
    search = new TargetSearch(board, maxMoves, mass);
    rank = mass.topRank(0);
    ceiling = mass.topRank(maxMoves);
  }

  /** Solves on the caller's thread for {@code serialSteps}, and on {@code threads} after that. */
  static Solution solve(Board board, int maxMoves, Budget budget, int threads, long serialSteps) {
    return new Deepening(board, maxMoves, budget, threads, serialSteps).run();
  }

  private Solution run() {
    while (rank < ceiling && !budget.isSpent()) {
      // Up to the leap, the steps so far are a small share of those that a proof will take.
      if (maxMoves - settled >= leap && budget.steps() >= nextStepForBounds) {
        tightenBounds(budget.steps() / 2);
        nextStepForBounds = 2 * budget.steps();
      } else {
        deepen();
      }
    }
    boolean guessIsBetter = guessedRank > rank;
    return new Solution(
        Board.tileOf(guessIsBetter ? guessedRank : rank),
        Paths.toMoves(guessIsBetter ? guessedPath : path),
        !budget.isSpent(),
        Board.tileOf(ceiling));
  }

  /**
   * Finds the best path that doubles the best tile within the next horizon, if any does. Each path
   * found is the first of its length or less, so the search goes on from it with one move fewer,
   * until that fails or would repeat what is settled.
   */
  private void deepen() {
    int target = rank + 1;
    int moves = maxMoves - settled > leap ? settled + 1 : maxMoves;
    long found = find(target, moves, Paths.EMPTY);
    while (found > Paths.NONE) {
      rank = target;
      path = found;
      moves = Paths.length(path) - 1;
      found = moves == settled ? Paths.NONE : find(target, moves, path);
    }
    if (found == Paths.NONE) {
      settled = rank == target ? Paths.length(path) : moves;
      ceiling = Math.min(ceiling, rank + maxMoves - settled);
    }
  }

  /** Searches on this thread while the solve is small, and hands the rest to several threads. */
  private long find(int target, int moves, long from) {
    int minMoves = settled + 1;
    long found = search.find(target, minMoves, moves, from, Paths.EMPTY, budget, firstParallelStep);
    if (found != TargetSearch.GAVE_UP || budget.isSpent()) {
      return found;
    }
    if (parallelSearch == null) {
      parallelSearch = new ParallelSearch(search, budget, threads);
    }
    return parallelSearch.find(target, minMoves, moves, search.stoppedAt());
  }

  /** Spends about {@code steps} on a good answer, and as many on ruling out the highest tiles. */
  private void tightenBounds(long steps) {
    if (guessedRank < ceiling) {
      BeamSearch.Reached reached = BeamSearch.best(board, maxMoves, steps, budget);
      if (reached.rank() > guessedRank) {
        guessedRank = reached.rank();
        guessedPath = reached.path();
      }
    }
    long lastStep = budget.steps() + steps;
    // The tile just above the best is left to the exact search.
    while (ceiling > Math.max(rank + 1, guessedRank)) {
      int minMoves = settled + ceiling - rank;
      long found =
          search.find(ceiling, minMoves, maxMoves, Paths.EMPTY, Paths.EMPTY, budget, lastStep);
      if (found == TargetSearch.GAVE_UP) {
        return;
      }
      if (found == Paths.NONE) {
        ceiling--;
      } else {
        guessedRank = ceiling;
        guessedPath = found;
      }
    }
  }
}
