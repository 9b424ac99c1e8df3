package gridsolver.judge.process;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A run on Linux. A process whose parent has exited is nobody's descendant, so the run's processes
 * are known by their session, or by a tag that they inherit.
 *
 * <p>The tag is a huge, random soft limit on resident memory, which Linux does not enforce. Unlike
 * an environment variable, /proc shows it in the middle of an exec, after env -i, and for a zombie.
 */
final class LinuxProcessGroup extends UnixProcessGroup {
  private static final String SET_TAG = "ulimit -S -m \"$0\" 2>/dev/null; exec \"$@\"";

  private final long tagKb;
  private final Set<String> outsiders;
  private final Set<String> members = new HashSet<>();
  private final Set<String> killed = new HashSet<>();

  /** Whether the last scan listed a process that was gone before it could be identified. */
  private boolean missedOne;

  private LinuxProcessGroup(
      Process root, int pollMillis, long tagKb, Set<String> outsiders, Path report) {
    super(root, pollMillis, report);
    this.tagKb = tagKb;
    this.outsiders = outsiders;
    members.add(Long.toString(root.pid()));
  }

  static ProcessGroup start(ProcessBuilder builder, Path report, int pollMillis)
      throws IOException {
    long tagKb = ThreadLocalRandom.current().nextLong(1L << 32, 1L << 48);
    builder.command().addAll(0, List.of("/bin/sh", "-c", SET_TAG, Long.toString(tagKb)));
    Set<String> outsiders = LinuxProcess.ids();
    return new LinuxProcessGroup(builder.start(), pollMillis, tagKb, outsiders, report);
  }

  @Override
  List<ResourceUsage> sample() {
    return scan().stream().map(each -> new ResourceUsage(each.cpuMs(), each.peakKb())).toList();
  }

  @Override
  long queuedNanos() {
    return scan().stream().mapToLong(LinuxProcess::queuedNanos).sum();
  }

  /** The run's processes, including its root. */
  private List<LinuxProcess> scan() {
    List<LinuxProcess> found = new ArrayList<>();
    Set<String> ids = LinuxProcess.ids();
    outsiders.retainAll(ids);
    members.retainAll(ids);
    ids.removeAll(outsiders);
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
    (isMember ? members : outsiders).add(id);
    missedOne |= limit.isEmpty() || process.isEmpty();
  }

  @Override
  ResourceUsage kill() {
    if (root.isAlive()) {
      List<ProcessHandle> descendants = root.descendants().toList();
      root.destroyForcibly();
      descendants.forEach(ProcessHandle::destroyForcibly);
    }
    return super.kill();
  }

  /**
   * A process may fork and exit after /proc was listed, so finding it dead proves nothing about its
   * children. The run is over only when a listing holds nothing that was still able to fork.
   */
  @Override
  boolean killRemaining() {
    boolean anyAlive = scan().stream().anyMatch(LinuxProcess::isAlive);
    if (!anyAlive && !missedOne && killed.containsAll(members)) {
      return false;
    }
    members.forEach(
        id -> ProcessHandle.of(Long.parseLong(id)).ifPresent(ProcessHandle::destroyForcibly));
    killed.addAll(members);
    return true;
  }
}
