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
 * The wrapper of a run on Linux and macOS. Java can neither set a child's stack nor read its usage
 * once it has ended, so a shell does both.
 *
 * @param start the words that start a shell, in a way that gives a run a process group of its own
 * @param timeFlags what makes the program {@code time} give the peak; none if it is missing
 */
record ShellWrapper(List<String> start, List<String> timeFlags, long mostStackMb) {
  static final List<String> GNU_TIME = List.of("-f", "%M KiB at most");
  static final List<String> BSD_TIME = List.of("-l");

  /**
   * The receipt's first line is for {@link #GUARD}. No file may pass 1 GiB, wherever it is. The
   * shell's own "Segmentation fault" is kept out of the program's standard error, and the
   * terminal's Ctrl-C does not pass for a crash.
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

  /** Its input ends with no line only if we have died. A run may have been starting just then. */
  private static final String GUARD =
      """
      read -r line && exit
      sleep 1
      for receipt in "$0"/*/"$1"; do
        read -r program wrapper <"$receipt" && [ "$program" -gt 1 ] && [ "$wrapper" -gt 1 ] &&
          for id in "-$wrapper" "-$program" "$program"; do kill -9 "$id"; done
      done
      rm -rf "$0"
      """;

  /** Keeps the flags only if this system's {@code time} takes them. */
  static ShellWrapper find(boolean bySession, List<String> timeFlags) throws IOException {
    List<String> words = new ArrayList<>();
    words.addAll(
        List.of("/bin/sh", "-c", "ulimit -Hs; exec time \"$@\" -a -o /dev/null true", "sh"));
    words.addAll(timeFlags);
    Process probe = new ProcessBuilder(words).redirectError(Redirect.DISCARD).start();
    String stackKb = new String(probe.getInputStream().readAllBytes(), UTF_8).strip();
    return new ShellWrapper(
        bySession && has("setsid")
            ? List.of("setsid", "/bin/sh")
            : has("bash") ? List.of("bash", "--posix") : List.of("/bin/sh"),
        probe.onExit().join().exitValue() == 0 ? timeFlags : List.of(),
        stackKb.matches("[0-9]+") ? Long.parseLong(stackKb) / 1024 : Long.MAX_VALUE);
  }

  private static boolean has(String program) {
    return !Executables.named(program, List.of("")).isEmpty();
  }

  boolean measuresPeak() {
    return !timeFlags.isEmpty();
  }

  /** The command with its stack set, and its usage written to {@code receipt}. */
  List<String> wrap(List<String> command, long stackMb, Path receipt) {
    List<String> words = new ArrayList<>(start);
    String stackKb = Long.toString(Math.min(stackMb, mostStackMb) * 1024);
    words.addAll(List.of("-c", WRAPPER, receipt.toString(), stackKb));
    // Of the shells, only bash has job control that needs no terminal.
    words.add(start.contains("bash") ? "job-control" : "");
    if (measuresPeak()) {
      words.add("time");
      words.addAll(timeFlags);
      words.addAll(List.of("-a", "-o", receipt.toString(), "--"));
    }
    words.addAll(command);
    return words;
  }

  List<Message> caveats() {
    return measuresPeak() ? List.of() : List.of(Message.of("note.memory-sampled"));
  }

  /** Starts a process that waits for our death. It is wrapped, so that it does not share it. */
  Closeable guard(Path folder) throws IOException {
    List<String> guard = List.of("/bin/sh", "-c", GUARD, folder.toString(), RunDirectory.RECEIPT);
    Process process =
        new ProcessBuilder(wrap(guard, 8, Path.of("/dev/null")))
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
