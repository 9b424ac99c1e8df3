package gridsolver.judge.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** A run on macOS. Its processes are the process group that the shell wrapper creates. */
final class MacProcessGroup extends UnixProcessGroup {
  /** The group, the resident KiB, and the CPU time as [hours:]minutes:seconds. */
  private static final Pattern ROW =
      Pattern.compile("(?m)^ *([0-9]+) +([0-9]+) +(?:([0-9]+):)?([0-9]+):([0-9]+(?:[.,][0-9]+)?)$");

  /** Polls seldom, because each sample starts a process. */
  MacProcessGroup(Process root, Path report) {
    super(root, 100, report);
  }

  @Override
  List<ResourceUsage> sample() {
    try (InputStream table =
        new ProcessBuilder("/bin/ps", "-A", "-o", "pgid=", "-o", "rss=", "-o", "time=")
            .redirectError(Redirect.DISCARD)
            .start()
            .getInputStream()) {
      return usage(new String(table.readAllBytes(), UTF_8), readReport());
    } catch (IOException cannotFork) {
      // The wrapper still measures the whole run.
      return List.of();
    }
  }

  static List<ResourceUsage> usage(String table, String report) {
    // The report starts with the id of the process group.
    return ROW.matcher(table)
        .results()
        .filter(row -> report.startsWith(row.group(1) + " "))
        .map(
            row ->
                new ResourceUsage(
                    Long.parseLong(Objects.requireNonNullElse(row.group(3), "0")) * 3_600_000
                        + millis(row.group(4), row.group(5)),
                    Long.valueOf(row.group(2))))
        .toList();
  }

  /** The wrapper is left to end the group, which may hold orphans, and to write the usage. */
  @Override
  boolean killRemaining() {
    if (!root.isAlive()) {
      return false;
    }
    root.descendants().forEach(ProcessHandle::destroyForcibly);
    return true;
  }
}
