package gridsolver.judge.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the wrapper of {@link UnixPlatform} records: process ids, peak memory and CPU times. */
record ShellReport(String text) {
  private static final Pattern PEAK =
      Pattern.compile("([0-9]+) +(?:(KiB at most)|maximum resident set size)");
  private static final Pattern TIME = Pattern.compile("([0-9]+)m([0-9]+[.,]?[0-9]*)s");

  /** Empty if nothing is written yet, or the disk was full. */
  static ShellReport read(Path file) {
    try {
      return new ShellReport(Files.readString(file, ISO_8859_1));
    } catch (IOException missing) {
      return new ShellReport("");
    }
  }

  /** The id of the run's process group, if job control made one. */
  String group() {
    return text.split(" ", 2)[0];
  }

  ResourceUsage usage() {
    Matcher peak = PEAK.matcher(text);
    return new ResourceUsage(
        cpuMs(TIME.matcher(text).results().toList()),
        peak.find() ? Long.parseLong(peak.group(1)) / (peak.group(2) == null ? 1024 : 1) : null);
  }

  /** {@code times} gives the user and system time of the shell, and then those of its children. */
  private static @Nullable Long cpuMs(List<MatchResult> times) {
    if (times.size() != 4) {
      return null;
    }
    return times.stream().skip(2).mapToLong(time -> millis(time.group(1), time.group(2))).sum();
  }

  static long millis(String minutes, String seconds) {
    return Long.parseLong(minutes) * 60_000
        + Math.round(Double.parseDouble(seconds.replace(',', '.')) * 1000);
  }
}
