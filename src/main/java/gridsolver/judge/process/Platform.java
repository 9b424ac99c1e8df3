package gridsolver.judge.process;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import gridsolver.judge.message.Message;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** An operating system's way to find, start, limit and measure a program. */
public abstract class Platform {
  /** "linux", "windows", or "mac", which stands for any Unix that has no /proc. */
  public static final String NAME =
      isWindows() ? "windows" : new File("/proc/self/status").exists() ? "linux" : "mac";

  private static final List<String> WINDOWS_EXTENSIONS = List.of(".exe", ".com", ".cmd", ".bat");

  public static Platform current() {
    return isWindows() ? new WindowsPlatform() : UnixPlatform.detect(NAME.equals("linux"));
  }

  public static boolean isWindows() {
    return File.separatorChar == '\\';
  }

  /** The executable files that a command's first word may mean, in the order of the PATH. */
  public static List<Path> locate(String program) {
    boolean isPath = new File(program).getParent() != null;
    String folders = isPath ? "" : Objects.requireNonNullElse(System.getenv("PATH"), "");
    boolean needsExtension =
        isWindows()
            && WINDOWS_EXTENSIONS.stream().noneMatch(program.toLowerCase(Locale.ROOT)::endsWith);
    List<Path> found = new ArrayList<>();
    for (String folder : folders.split(File.pathSeparator, -1)) {
      for (String extension : needsExtension ? WINDOWS_EXTENSIONS : List.of("")) {
        try {
          Path file = Path.of(folder.replace("\"", ""), program + extension);
          // The Microsoft Store's programs are links that Java cannot follow.
          boolean runs =
              isWindows() ? Files.exists(file, NOFOLLOW_LINKS) : Files.isExecutable(file);
          if (runs && !Files.isDirectory(file)) {
            found.add(file.toAbsolutePath());
          }
        } catch (InvalidPathException invalid) {
          // One bad folder on the PATH must not hide the others.
        }
      }
    }
    return found;
  }

  /** The largest stack that the system can give the main thread of any program. */
  public abstract long maxStackMb();

  /** Sets the stack size of a newly built executable, on a system that reads it from the file. */
  public void setStack(Path executable, long stackMb) throws IOException {}

  /** What cannot be measured or enforced here. */
  public List<Message> caveats() {
    return List.of();
  }

  /** Starts a run, which may record its usage in the file {@code report}. */
  abstract ProcessGroup start(ProcessBuilder builder, RunLimits limits, Path report)
      throws IOException;

  /**
   * Until the result is closed, killing this JVM also ends the runs that work in the folder.
   * Windows needs no watchdog: it ends a job when the job's last handle closes.
   */
  Closeable startWatchdog(Path folder) throws IOException {
    return () -> {};
  }
}
