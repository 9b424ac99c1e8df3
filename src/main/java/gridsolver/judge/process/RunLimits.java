package gridsolver.judge.process;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What one run may use. A run is stopped only well past a limit, so that a slow program still shows
 * whether it is right, and a stack overflow still shows as one.
 *
 * @param cpu the limit of CPU time, if there is one
 * @param memoryMb the limit of peak memory, if there is one
 * @param ceilingMb the memory at which the run is stopped, to protect the machine
 * @param keepsErrors whether standard error is kept as a search log (see {@link StderrCapture})
 */
public record RunLimits(
    Duration wall,
    @Nullable Duration cpu,
    @Nullable Long memoryMb,
    long ceilingMb,
    boolean keepsErrors) {
  /** The largest memory limit of any problem, and what Baekjoon gave Java. */
  private static final long MAX_STACK_MB = 512;

  private static final long MAX_CEILING_MB = 4096;
  private static final long MACHINE_MB =
      ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize() >> 20;
  private static final Duration CPU_GRACE = Duration.ofSeconds(2);

  /** Java takes seconds to unwind a full stack. */
  private static final Duration UNWINDING_GRACE = Duration.ofSeconds(6);

  /** For a program whose language is unknown. */
  public static RunLimits wallTimeOnly(Duration wall) {
    return new RunLimits(wall, null, null, Math.min(MAX_CEILING_MB, MACHINE_MB / 2), false);
  }

  public static RunLimits of(Duration wall, Duration cpu, long memoryMb) {
    return new RunLimits(wall, cpu, memoryMb, memoryMb + Math.min(memoryMb, MAX_STACK_MB), false);
  }

  public RunLimits withWall(Duration limit) {
    return new RunLimits(limit, cpu, memoryMb, ceilingMb, keepsErrors);
  }

  public RunLimits withoutCpuLimit() {
    return new RunLimits(wall, null, memoryMb, ceilingMb, keepsErrors);
  }

  /** For one of several runs at once, which together may take half of the machine's memory. */
  public RunLimits sharedBy(int runs) {
    return new RunLimits(
        wall, cpu, memoryMb, Math.min(ceilingMb, MACHINE_MB / 2 / runs), keepsErrors);
  }

  public RunLimits keepingSearchLog() {
    return new RunLimits(wall, cpu, memoryMb, ceilingMb, true);
  }

  public long stackMb() {
    return memoryMb == null ? MAX_STACK_MB : Math.min(memoryMb, MAX_STACK_MB);
  }

  public boolean isOverCpu(ResourceUsage usage) {
    return cpu != null && usage.cpuMs() != null && usage.cpuMs() > cpu.toMillis();
  }

  public boolean isOverMemory(ResourceUsage usage) {
    return memoryMb != null && usage.memoryKb() != null && usage.memoryKb() > memoryMb * 1024;
  }

  /** Whether the peak is as large as a full stack. */
  public boolean mayHaveOverflowed(ResourceUsage usage) {
    return usage.memoryKb() != null && usage.memoryKb() > stackMb() * 1000;
  }

  boolean isFarOverCpu(ResourceUsage usage) {
    Duration grace = mayHaveOverflowed(usage) ? UNWINDING_GRACE : CPU_GRACE;
    return cpu != null && usage.cpuMs() != null && usage.cpuMs() > cpu.plus(grace).toMillis();
  }
}
