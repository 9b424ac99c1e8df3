package gridsolver.judge.process;

import gridsolver.api.Excerpt;
import gridsolver.judge.message.JudgeException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Why the machine could not finish a run. */
public final class MachineErrors {
  private MachineErrors() {}

  static JudgeException diskFull(Path folder) {
    return JudgeException.ofMachine("machine.disk-full", printable(folder));
  }

  static JudgeException unusable(Path folder, IOException failure) {
    return JudgeException.ofMachine(
        "machine.temporary-folder", printable(folder), printable(failure));
  }

  static JudgeException cannotStart(String program, IOException failure) {
    String reason = Objects.requireNonNullElse(failure.getCause(), failure).getMessage();
    return JudgeException.ofMachine("machine.cannot-start", printable(program), printable(reason));
  }

  private static String printable(@Nullable Object text) {
    return Excerpt.printable(String.valueOf(text), 200);
  }
}
