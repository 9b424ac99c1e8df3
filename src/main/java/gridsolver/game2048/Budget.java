package gridsolver.game2048;

import java.util.function.LongSupplier;

/**
 * Counts the steps of one solve, and reads a clock every so often to see if its time is up. An
 * interrupt ends the time early.
 */
final class Budget {
  /** Few enough that a JVM which is still interpreting reads the clock about every millisecond. */
  private static final int CELLS_BETWEEN_READINGS = 8192;

  private final LongSupplier clock;
  private final long start;
  private final long nanos;
  private final int stepsBetweenReadings;
  private long steps;
  private long nextReading;
  private boolean spent;

  Budget(LongSupplier clock, long nanos, int stepsBetweenReadings) {
    this(clock, clock.getAsLong(), nanos, stepsBetweenReadings);
  }

  private Budget(LongSupplier clock, long start, long nanos, int stepsBetweenReadings) {
    this.clock = clock;
    this.start = start;
    this.nanos = nanos;
    this.stepsBetweenReadings = stepsBetweenReadings;
  }

  /** Returns a budget of real time, from this moment. */
  static Budget of(Board board, long nanos) {
    return new Budget(new SystemClock(), nanos, stepsBetweenReadings(board));
  }

  static int stepsBetweenReadings(Board board) {
    // A step costs about the same on every board that fits the packed layout.
    int side = Math.max(PackedLines.SIDE, Math.max(board.rows(), board.columns()));
    return CELLS_BETWEEN_READINGS / (side * side);
  }

  /** Returns a budget with the same deadline and its own step count, for another thread. */
  Budget fork() {
    return new Budget(clock, start, nanos, stepsBetweenReadings);
  }

  /** Counts the steps that a fork took. */
  void addSteps(long count) {
    steps += count;
    nextReading += count;
  }

  /** Records that a fork ran out of time, or that the wait for one was interrupted. */
  void expire() {
    spent = true;
  }

  /** Counts one step, or returns false, as it does from then on, if the time is up. */
  boolean tryStep() {
    if (steps == nextReading) {
      if (clock.getAsLong() - start >= nanos || Thread.currentThread().isInterrupted()) {
        spent = true;
        return false;
      }
      nextReading += stepsBetweenReadings;
    }
    steps++;
    return true;
  }

  /** Returns whether a step was refused. */
  boolean isSpent() {
    return spent;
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
