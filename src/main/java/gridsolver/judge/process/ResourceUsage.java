package gridsolver.judge.process;

import org.jspecify.annotations.Nullable;

/** CPU time and peak resident memory, each null where it could not be measured. */
public record ResourceUsage(@Nullable Long cpuMs, @Nullable Long memoryKb) {
  public static final ResourceUsage UNKNOWN = new ResourceUsage(null, null);

  public ResourceUsage max(ResourceUsage other) {
    return new ResourceUsage(max(cpuMs, other.cpuMs), max(memoryKb, other.memoryKb));
  }

  private static @Nullable Long max(@Nullable Long one, @Nullable Long other) {
    return one == null || (other != null && other > one) ? other : one;
  }
}
