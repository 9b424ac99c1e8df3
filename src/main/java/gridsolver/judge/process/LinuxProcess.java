package gridsolver.judge.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A process as /proc showed it at one moment.
 *
 * @param stat the fields of its stat file that follow the name; proc(5) numbers them from 3
 */
record LinuxProcess(String id, List<String> stat) {
  private static final int MILLIS_PER_TICK = 10;
  private static final Pattern RESIDENT_LIMIT = Pattern.compile("Max resident set +(\\w+)");

  static Set<String> ids() {
    Set<String> ids = new HashSet<>(list("/proc"));
    ids.removeIf(name -> !Character.isDigit(name.charAt(0)));
    return ids;
  }

  /** Empty if the process is gone. */
  static Optional<LinuxProcess> of(String id) {
    return read(id, "stat")
        .filter(text -> text.endsWith("\n"))
        .map(text -> text.substring(text.lastIndexOf(')') + 2).strip().split(" ", -1))
        .map(fields -> new LinuxProcess(id, List.of(fields)));
  }

  /** Empty if the process is gone, or is another user's. */
  private static Optional<String> read(String id, String file) {
    try (InputStream stream = new FileInputStream("/proc/" + id + "/" + file)) {
      return Optional.of(new String(stream.readAllBytes(), ISO_8859_1));
    } catch (IOException goneOrForbidden) {
      return Optional.empty();
    }
  }

  private static List<String> list(String folder) {
    String[] names = new File(folder).list();
    return names == null ? List.of() : Arrays.asList(names);
  }

  long session() {
    return number(6);
  }

  /** A zombie and a kernel thread have no address space. */
  boolean isAlive() {
    return number(23) != 0;
  }

  /** Its soft limit on resident memory in bytes, or "unlimited". Empty if the process is gone. */
  static Optional<String> residentLimit(String id) {
    return read(id, "limits")
        .map(RESIDENT_LIMIT::matcher)
        .filter(Matcher::find)
        .map(line -> line.group(1));
  }

  /** User and system time, with that of the children that it has waited for. */
  long cpuMs() {
    return (number(14) + number(15) + number(16) + number(17)) * MILLIS_PER_TICK;
  }

  long peakKb() {
    return read(id, "status").stream()
        .flatMap(String::lines)
        .filter(line -> line.startsWith("VmHWM:"))
        .mapToLong(line -> Long.parseLong(line.replace("VmHWM:", "").replace("kB", "").strip()))
        .sum();
  }

  /** The longest that any of its threads has been ready to run, with no core free. */
  long queuedNanos() {
    return list("/proc/" + id + "/task").stream()
        .flatMap(thread -> read(id, "task/" + thread + "/schedstat").stream())
        .mapToLong(text -> Long.parseLong(text.split(" ", -1)[1]))
        .max()
        .orElse(0);
  }

  private long number(int field) {
    return Long.parseLong(stat.get(field - 3));
  }
}
