package gridsolver.judge.process;

import gridsolver.judge.process.RunResult.Ending;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;

/** Adds up what a running program's processes have used, and says when it must be stopped. */
final class UsageMonitor {
  /** However loaded the machine, a run ends within this many times its wall time. */
  private static final int MOST_STRETCH = 10;

  private final RunLimits limits;
  private final ProcessGroup job;
  private ResourceUsage usage = ResourceUsage.UNKNOWN;
  private long queuedNanos;

  UsageMonitor(RunLimits limits, ProcessGroup job) {
    this.limits = limits;
    this.job = job;
  }

  Optional<Ending> read(Duration elapsed) {
    long cpuMs = 0;
    long totalKb = 0;
    for (ResourceUsage process : job.sample()) {
      cpuMs += Objects.requireNonNullElse(process.cpuMs(), 0L);
      totalKb += Objects.requireNonNullElse(process.memoryKb(), 0L);
      usage = usage.max(new ResourceUsage(cpuMs, process.memoryKb()));
    }
    if (totalKb > limits.ceilingMb() * 1024) {
      usage = usage.max(new ResourceUsage(cpuMs, totalKb));
      return Optional.of(Ending.OUT_OF_MEMORY);
    }
    if (limits.isFarOverCpu(usage)) {
      return Optional.of(Ending.OUT_OF_CPU_TIME);
    }
    return isLate(elapsed, cpuMs) ? Optional.of(Ending.OUT_OF_WALL_TIME) : Optional.empty();
  }

  /** Time spent waiting for a core is the machine's doing, and does not count. */
  private boolean isLate(Duration elapsed, long cpuMs) {
    Duration wall = limits.wall();
    if (elapsed.compareTo(wall) < 0) {
      return false;
    }
    queuedNanos = Math.max(queuedNanos, job.queued().toNanos());
    return cpuMs >= wall.toMillis()
        || elapsed.minusNanos(queuedNanos).compareTo(wall) >= 0
        || elapsed.compareTo(wall.multipliedBy(MOST_STRETCH)) >= 0;
  }

  ResourceUsage usage() {
    return usage;
  }
}
