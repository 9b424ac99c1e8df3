package gridsolver.judge.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import gridsolver.judge.message.Message;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Linux and macOS. Java can neither set a child's stack nor read its usage once it has ended, so
 * each run is wrapped in a shell script that does both.
 */
final class UnixPlatform extends Platform {
  /**
   * The report's first line is for {@link #WATCHDOG}. No file may pass 1 GiB, wherever it is. The
   * shell's own "Segmentation fault" is kept out of the program's standard error, and the
   * terminal's Ctrl-C is not mistaken for a crash.
   */
  private static final String WRAPPER =
      """
      exec 4<&0 3>&2 2>/dev/null
      trap '' INT
      [ "$2" ] && set -m
      ulimit -c 0; ulimit -f 2097152; ulimit -s "$1"; shift 2
      (exec "$@" <&4 2>&3 3>&- 4<&-) &
      echo $! $$ >>"$0"
      wait $!
      set -- $?
      kill -9 -$!
      times >>"$0"
      exit "$1"
      """;

  /** Its input ends without a line only if the JVM died. It waits for any run that was starting. */
  private static final String WATCHDOG =
      """
      read -r line && exit
      sleep 1
      for report in "$0"/*/"$1"; do
        read -r program wrapper <"$report" && [ "$program" -gt 1 ] && [ "$wrapper" -gt 1 ] &&
          for id in "-$wrapper" "-$program" "$program"; do kill -9 "$id"; done
      done
      rm -rf "$0"
      """;

  private final boolean isLinux;

  /** Starts a shell, in a way that gives a run a process group of its own. */
  final List<String> shell;

  /** The flags that make {@code time} print peak memory; none if that program is missing. */
  final List<String> timeFlags;

  private final long maxStackMb;

  UnixPlatform(boolean isLinux, List<String> shell, List<String> timeFlags, long maxStackMb) {
    this.isLinux = isLinux;
    this.shell = shell;
    this.timeFlags = timeFlags;
    this.maxStackMb = maxStackMb;
  }

  /** Asks the system for its hard stack limit, and whether its {@code time} takes our flags. */
  static UnixPlatform detect(boolean isLinux) {
    List<String> timeFlags = isLinux ? List.of("-f", "%M KiB at most") : List.of("-l");
    ProcessBuilder builder =
        new ProcessBuilder(
            "/bin/sh", "-c", "ulimit -Hs; exec time \"$@\" -a -o /dev/null true", "sh");
    builder.command().addAll(timeFlags);
    try {
      Process probe = builder.redirectError(Redirect.DISCARD).start();
      String stackKb = new String(probe.getInputStream().readAllBytes(), UTF_8).strip();
      return new UnixPlatform(
          isLinux,
          isLinux && !locate("setsid").isEmpty()
              ? List.of("setsid", "/bin/sh")
              : locate("bash").isEmpty() ? List.of("/bin/sh") : List.of("bash", "--posix"),
          probe.onExit().join().exitValue() == 0 ? timeFlags : List.of(),
          stackKb.matches("[0-9]+") ? Long.parseLong(stackKb) / 1024 : Long.MAX_VALUE);
    } catch (IOException failure) {
      throw ProcessRunner.cannotStart("/bin/sh", failure);
    }
  }

  @Override
  public long maxStackMb() {
    return maxStackMb;
  }

  @Override
  public List<Message> caveats() {
    return timeFlags.isEmpty() ? List.of(Message.of("note.memory-sampled")) : List.of();
  }

  @Override
  ProcessGroup start(ProcessBuilder builder, RunLimits limits, Path report) throws IOException {
    builder.command(wrap(builder.command(), limits.stackMb(), report));
    // Without GNU time, only polling measures memory.
    return isLinux
        ? LinuxProcessGroup.start(builder, report, timeFlags.isEmpty() ? 4 : 40)
        : new MacProcessGroup(builder.start(), report);
  }

  /** The command with its stack set, and its usage written to {@code report}. */
  private List<String> wrap(List<String> command, long stackMb, Path report) {
    List<String> words = new ArrayList<>(shell);
    String stackKb = Long.toString(Math.min(stackMb, maxStackMb) * 1024);
    words.addAll(List.of("-c", WRAPPER, report.toString(), stackKb));
    // Of the shells, only bash has job control that needs no terminal.
    words.add(shell.contains("bash") ? "job-control" : "");
    if (!timeFlags.isEmpty()) {
      words.add("time");
      words.addAll(timeFlags);
      words.addAll(List.of("-a", "-o", report.toString(), "--"));
    }
    words.addAll(command);
    return words;
  }

  /** The watchdog is wrapped too, so that a signal to the JVM's process group does not reach it. */
  @Override
  Closeable startWatchdog(Path folder) throws IOException {
    List<String> command =
        List.of("/bin/sh", "-c", WATCHDOG, folder.toString(), RunDirectory.REPORT);
    Process process =
        new ProcessBuilder(wrap(command, 8, Path.of("/dev/null")))
            .redirectOutput(Redirect.DISCARD)
            .redirectError(Redirect.DISCARD)
            .start();
    return () -> {
      try (OutputStream release = process.getOutputStream()) {
        release.write('\n');
      }
    };
  }
}
