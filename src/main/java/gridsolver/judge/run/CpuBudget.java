package gridsolver.judge.run;

import gridsolver.judge.process.RunResult;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/**
 * The CPU time that one stage of a check may spend. Load stretches wall time but not CPU time, so a
 * busy machine gets as far as a quiet one.
 */
public final class CpuBudget {
  /** CPU time is measured in steps of 10 ms, so a quick run often reads as 0. */
  private static final long MIN_RUN_MILLIS = 5;

  /**
   * A program that sleeps uses no CPU time, so a stage also ends after this many budgets of wall
   * time.
   */
  private static final int WALL_TIME_FACTOR = 10;

  private final long limitNanos;
  private final LongSupplier nanoTime;
  private final long started;
  private final AtomicLong spentNanos = new AtomicLong();

  CpuBudget(Duration limit, LongSupplier nanoTime) {
    this.nanoTime = nanoTime;
    limitNanos = limit.toNanos();
    started = nanoTime.getAsLong();
  }

  /** Throws {@link InconclusiveException} once the budget is spent. */
  public void enforce() {
    if (spentNanos.get() >= limitNanos
        || nanoTime.getAsLong() - started >= limitNanos * WALL_TIME_FACTOR) {
      throw new InconclusiveException();
    }
  }

  /** A run that met the wall-time limit costs its wall time, since it may only have waited. */
  public void charge(RunResult run) {
    Long cpuMs = run.usage().cpuMs();
    boolean mayHaveWaited = run.ending() == RunResult.Ending.OUT_OF_WALL_TIME;
    long millis = cpuMs == null || mayHaveWaited ? run.time().toMillis() : cpuMs;
    spentNanos.addAndGet(Duration.ofMillis(Math.max(millis, MIN_RUN_MILLIS)).toNanos());
  }

  /** Does some of the judge's own work within the budget. */
  public <T> T spendOn(Supplier<T> work) {
    enforce();
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadCpuTime();
    T result = work.get();
    spentNanos.addAndGet(threads.getCurrentThreadCpuTime() - before);
    return result;
  }
}
