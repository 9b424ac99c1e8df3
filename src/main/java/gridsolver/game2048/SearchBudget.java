package gridsolver.game2048;

import java.util.function.LongSupplier;

/**
 * Counts the steps of one solve, and checks the clock every few steps. An interrupt counts as
 * running out of time. Not thread-safe: another thread uses a {@link #fork}.
 */
final class SearchBudget {
  /** Small enough that even the interpreter checks the clock about every millisecond. */
  private static final int CELLS_PER_CLOCK_CHECK = 8192;

  private final LongSupplier clock;
  private final long start;
  private final long nanos;
  private final int stepsPerClockCheck;
  private long steps;
  private long nextClockCheck;
  private boolean expired;

  SearchBudget(LongSupplier clock, long nanos, int stepsPerClockCheck) {
    this(clock, clock.getAsLong(), nanos, stepsPerClockCheck);
  }

  private SearchBudget(LongSupplier clock, long start, long nanos, int stepsPerClockCheck) {
    this.clock = clock;
    this.start = start;
    this.nanos = nanos;
    this.stepsPerClockCheck = stepsPerClockCheck;
  }

  /** Returns a budget of real time, from this moment. */
  static SearchBudget of(Board board, long nanos) {
    return new SearchBudget(new SystemClock(), nanos, stepsPerClockCheck(board));
  }

  static int stepsPerClockCheck(Board board) {
    // A step costs about the same on every board that fits the packed layout.
    int side = Math.max(PackedLines.MAX_SIDE, Math.max(board.rows(), board.columns()));
    return CELLS_PER_CLOCK_CHECK / (side * side);
  }

  /** Returns a budget with the same deadline and its own step count, for another thread. */
  SearchBudget fork() {
    return new SearchBudget(clock, start, nanos, stepsPerClockCheck);
  }

  /** Counts the steps that a fork took. */
  void addSteps(long count) {
    steps += count;
    nextClockCheck += count;
  }

  /** Records that a fork ran out of time, or that the wait for one was interrupted. */
  void expire() {
    expired = true;
  }

  /** Counts one step and returns true, or returns false if the time is up. */
  boolean tryStep() {
    if (steps == nextClockCheck) {
      if (clock.getAsLong() - start >= nanos || Thread.currentThread().isInterrupted()) {
        expired = true;
        return false;
      }
      nextClockCheck += stepsPerClockCheck;
    }
    steps++;
    return true;
  }

  /** Returns whether a search was stopped by the deadline or by an interrupt. */
  boolean isExpired() {
    return expired;
  }

  long steps() {
    return steps;
  }

  /** A class, because linking a method reference would slow a cold start. */
  private static final class SystemClock implements LongSupplier {
    @Override
    public long getAsLong() {
      return System.nanoTime();
    }
  }
}
