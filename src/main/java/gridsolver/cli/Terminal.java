package gridsolver.cli;

import com.sun.jna.platform.win32.Kernel32;
import com.sun.jna.platform.win32.Wincon;
import com.sun.jna.ptr.IntByReference;
import gridsolver.judge.process.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Whether a stream goes to a terminal. Java alone knows only if input and output both do. */
final class Terminal {
  static final int OUT = 1;
  static final int ERR = 2;

  private Terminal() {}

  /** On Windows this loads JNA, which takes a moment. */
  static boolean shows(int stream) {
    return Platform.isWindows() ? Windows.isConsole(stream) : surelyShows(stream);
  }

  /** Quick, but only on Linux does it notice a terminal while another stream is redirected. */
  static boolean surelyShows(int stream) {
    try {
      String target = Files.readSymbolicLink(Path.of("/proc/self/fd/" + stream)).toString();
      return target.startsWith("/dev/pts/") || target.startsWith("/dev/tty");
    } catch (IOException notLinux) {
      return hasConsole();
    }
  }

  /** JDKs 22 to 24 have a console in a pipe too, and a method that says so. */
  @SuppressWarnings("SystemConsoleNull")
  private static boolean hasConsole() {
    java.io.Console console = System.console();
    try {
      return console != null
          && (Boolean) java.io.Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException beforeJdk22) {
      return true;
    }
  }

  /** A class of its own, so that other systems load nothing of JNA. */
  private static final class Windows {
    static boolean isConsole(int stream) {
      int handle = stream == OUT ? Wincon.STD_OUTPUT_HANDLE : Wincon.STD_ERROR_HANDLE;
      return Kernel32.INSTANCE.GetConsoleMode(
          Kernel32.INSTANCE.GetStdHandle(handle), new IntByReference());
    }
  }
}
