package gridsolver.judge.process;

import gridsolver.judge.process.RunResult.Ending;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The processes of one run, and what they have used so far. */
abstract class ProcessGroup {
  /** However loaded the machine, a run ends within this many times its wall-time limit. */
  private static final int MAX_WALL_FACTOR = 10;

  /** The run is over when this process exits. */
  final Process root;

  final int pollMillis;
  private ResourceUsage usage = ResourceUsage.UNKNOWN;
  private long queuedNanos;

  ProcessGroup(Process root, int pollMillis) {
    this.root = root;
    this.pollMillis = pollMillis;
  }

  /** What each process has used so far. */
  abstract List<ResourceUsage> sample();

  /** Kills every process, and returns the usage that the system recorded. */
  abstract ResourceUsage kill();

  /** How long the processes have waited for a free core, if the system records it. */
  long queuedNanos() {
    return 0;
  }

  /** Kills every process, and returns the run's usage. */
  final ResourceUsage end() {
    return kill().max(usage);
  }

  /** Takes a sample, and returns the reason to stop the run, if there is one. */
  final Optional<Ending> poll(RunLimits limits, Duration elapsed) {
    long cpuMs = 0;
    long totalKb = 0;
    for (ResourceUsage process : sample()) {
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
    return isLate(limits.wall(), elapsed, cpuMs)
        ? Optional.of(Ending.OUT_OF_WALL_TIME)
        : Optional.empty();
  }

  /** Time spent waiting for a core is caused by the machine's load, and does not count. */
  private boolean isLate(Duration wall, Duration elapsed, long cpuMs) {
    if (elapsed.compareTo(wall) < 0) {
      return false;
    }
    queuedNanos = Math.max(queuedNanos, queuedNanos());
    return cpuMs >= wall.toMillis()
        || elapsed.minusNanos(queuedNanos).compareTo(wall) >= 0
        || elapsed.compareTo(wall.multipliedBy(MAX_WALL_FACTOR)) >= 0;
  }
}
