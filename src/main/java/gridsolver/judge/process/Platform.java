package gridsolver.judge.process;

import gridsolver.judge.message.Message;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** An operating system, with its means of starting, limiting and measuring a run. */
public interface Platform {
  static Platform find() {
    if (isWindows()) {
      return new WindowsPlatform();
    }
    try {
      return new File("/proc/self/status").exists() ? new LinuxPlatform() : new MacPlatform();
    } catch (IOException failure) {
      throw MachineErrors.cannotStart("/bin/sh", failure);
    }
  }

  static boolean isWindows() {
    return File.separatorChar == '\\';
  }

  /** This system's one of three values. */
  <T> T choose(T linux, T mac, T windows);

  /** The files that a command's first word may mean, in the order of the PATH. */
  default List<Path> locate(String program) {
    return Executables.named(program, List.of(""));
  }

  /** The largest stack that it can give the first thread of any program. */
  long mostStackMb();

  /** Gives a newly built executable its stack, where that is written in the file. */
  default void setStack(Path executable, long stackMb) throws IOException {}

  /** What cannot be measured or enforced here. */
  List<Message> caveats();

  /**
   * Starts a run.
   *
   * @param receipt a file that the job may write
   */
  ProcessGroup start(ProcessBuilder builder, RunLimits limits, Path receipt) throws IOException;

  /** Until it is closed, our death ends the runs whose files are in the folder. */
  Closeable guard(Path folder) throws IOException;
}
