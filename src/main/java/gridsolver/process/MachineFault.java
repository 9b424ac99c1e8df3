package gridsolver.process;

import gridsolver.api.problem.Excerpt;
import gridsolver.message.Refusal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Why the machine could not finish a run. */
public final class MachineFault {
  private MachineFault() {}

  static Refusal diskFull(Path folder) {
    return Refusal.ofMachine("machine.disk-full", printable(folder));
  }

  static Refusal unusable(Path folder, IOException failure) {
    return Refusal.ofMachine("machine.temporary-folder", printable(folder), printable(failure));
  }

  static Refusal cannotStart(String program, IOException failure) {
    String reason = Objects.requireNonNullElse(failure.getCause(), failure).getMessage();
    return Refusal.ofMachine("machine.cannot-start", printable(program), printable(reason));
  }

  private static String printable(@Nullable Object text) {
    return Excerpt.printable(String.valueOf(text), 200);
  }
}
