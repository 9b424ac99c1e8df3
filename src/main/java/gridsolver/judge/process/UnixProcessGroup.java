package gridsolver.judge.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A run on Linux or macOS. The wrapper of {@link UnixPlatform} writes a report of it: process ids,
 * peak memory and CPU times.
 */
abstract class UnixProcessGroup extends ProcessGroup {
  private static final int MAX_KILL_ROUNDS = 3000;
  private static final long KILL_INTERVAL_NANOS = 1_000_000;
  private static final Pattern PEAK =
      Pattern.compile("([0-9]+) +(?:(KiB at most)|maximum resident set size)");
  private static final Pattern TIME = Pattern.compile("([0-9]+)m([0-9]+[.,]?[0-9]*)s");

  private final Path report;

  UnixProcessGroup(Process root, int pollMillis, Path report) {
    super(root, pollMillis);
    this.report = report;
  }

  /** Signals the processes that remain. Returns false if there were none. */
  abstract boolean killRemaining();

  /** A signal takes effect later, so this repeats until no process is left. */
  @Override
  ResourceUsage kill() {
    for (int round = 0; round < MAX_KILL_ROUNDS && killRemaining(); round++) {
      LockSupport.parkNanos(KILL_INTERVAL_NANOS);
    }
    if (root.isAlive()) {
      root.destroyForcibly();
    }
    return parseReport(readReport());
  }

  /** Empty if nothing is written yet, or the disk was full. */
  final String readReport() {
    try {
      return Files.readString(report, ISO_8859_1);
    } catch (IOException missing) {
      return "";
    }
  }

  static ResourceUsage parseReport(String text) {
    Matcher peak = PEAK.matcher(text);
    // The shell's "times" prints its own user and system time, and then those of its children.
    long[] times =
        TIME.matcher(text)
            .results()
            .mapToLong(time -> millis(time.group(1), time.group(2)))
            .toArray();
    return new ResourceUsage(
        times.length == 4 ? times[2] + times[3] : null,
        peak.find() ? Long.parseLong(peak.group(1)) / (peak.group(2) == null ? 1024 : 1) : null);
  }

  static long millis(String minutes, String seconds) {
    return Long.parseLong(minutes) * 60_000
        + Math.round(Double.parseDouble(seconds.replace(',', '.')) * 1000);
  }
}
