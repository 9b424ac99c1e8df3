package gridsolver.judge.process;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;

/**
 * A run on Linux. A process whose parent has exited is nobody's descendant, so the run's processes
 * are known by their session, or by a tag that they inherit.
 *
 * <p>The tag is a huge, random soft limit on resident memory, which Linux does not enforce. Unlike
 * an environment variable, /proc shows it in the middle of an exec, after env -i, and for a zombie.
 */
final class LinuxProcessGroup implements ProcessGroup {
  private static final String SET_TAG = "ulimit -S -m \"$0\" 2>/dev/null; exec \"$@\"";

  private final long tagKb = ThreadLocalRandom.current().nextLong(1L << 32, 1L << 48);
  private final Set<String> strangers = LinuxProcess.ids();
  private final Set<String> members = new HashSet<>();
  private final Process root;
  private final Path receipt;
  private final int pollMillis;

  /** Whether the last census listed a process that was gone before it could be identified. */
  private boolean missedOne;

  LinuxProcessGroup(ProcessBuilder builder, Path receipt, int pollMillis) throws IOException {
    this.receipt = receipt;
    this.pollMillis = pollMillis;
    List<String> command = new ArrayList<>(List.of("/bin/sh", "-c", SET_TAG, Long.toString(tagKb)));
    command.addAll(builder.command());
    root = builder.command(command).start();
    members.add(Long.toString(root.pid()));
  }

  @Override
  public Process root() {
    return root;
  }

  @Override
  public int pollMillis() {
    return pollMillis;
  }

  @Override
  public List<ResourceUsage> sample() {
    return census().stream().map(each -> new ResourceUsage(each.cpuMs(), each.peakKb())).toList();
  }

  @Override
  public Duration queued() {
    return Duration.ofNanos(census().stream().mapToLong(LinuxProcess::queuedNanos).sum());
  }

  /** The run's processes, its root among them. */
  private List<LinuxProcess> census() {
    List<LinuxProcess> found = new ArrayList<>();
    Set<String> ids = LinuxProcess.ids();
    strangers.retainAll(ids);
    members.retainAll(ids);
    ids.removeAll(strangers);
    missedOne = false;
    for (String id : ids) {
      if (!members.contains(id)) {
        classify(id);
      }
      if (members.contains(id)) {
        LinuxProcess.of(id).ifPresent(found::add);
      }
    }
    return found;
  }

  private void classify(String id) {
    Optional<String> limit = LinuxProcess.residentLimit(id);
    Optional<LinuxProcess> process = LinuxProcess.of(id);
    boolean isMember =
        limit.equals(Optional.of(Long.toString(tagKb * 1024)))
            || process.filter(each -> each.session() == root.pid()).isPresent();
    (isMember ? members : strangers).add(id);
    missedOne |= limit.isEmpty() || process.isEmpty();
  }

  /**
   * A process may fork and exit after /proc was listed, so finding it dead proves nothing about its
   * children. The run is over only when a listing holds nothing that was still able to fork.
   */
  @Override
  public ResourceUsage end() {
    Set<String> killed = new HashSet<>();
    if (root.isAlive()) {
      List<ProcessHandle> descendants = root.descendants().toList();
      root.destroyForcibly();
      descendants.forEach(ProcessHandle::destroyForcibly);
    }
    for (int sweep = 0; sweep < MOST_SWEEPS; sweep++) {
      List<LinuxProcess> left = census();
      if (!missedOne
          && killed.containsAll(members)
          && left.stream().noneMatch(LinuxProcess::isAlive)) {
        break;
      }
      for (String id : members) {
        ProcessHandle.of(Long.parseLong(id)).ifPresent(ProcessHandle::destroyForcibly);
      }
      killed.addAll(members);
      LockSupport.parkNanos(NANOS_BETWEEN_SWEEPS);
    }
    return ShellReport.read(receipt).usage();
  }
}
