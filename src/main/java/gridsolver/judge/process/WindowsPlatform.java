package gridsolver.judge.process;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;

/** Windows: a job object holds a run's processes, and an executable's header sets its stack. */
final class WindowsPlatform extends Platform {
  /** Where an executable stores the offset of its PE header. */
  private static final int HEADER_POINTER = 0x3c;

  /** The offset of SizeOfStackReserve in that header. */
  private static final int STACK_RESERVE = 96;

  @Override
  public long maxStackMb() {
    return 1;
  }

  /** Linkers have different flags for this, but all write the same header. */
  @Override
  public void setStack(Path executable, long stackMb) throws IOException {
    try (RandomAccessFile file = new RandomAccessFile(executable.toFile(), "rw")) {
      file.seek(HEADER_POINTER);
      file.seek(Integer.reverseBytes(file.readInt()) + (long) STACK_RESERVE);
      file.writeInt(Integer.reverseBytes((int) (stackMb << 20)));
    }
  }

  @Override
  ProcessGroup start(ProcessBuilder builder, RunLimits limits, Path report) throws IOException {
    // Java quotes an argument that has a space, but does not escape the quotes inside it.
    builder.command(
        builder.command().stream()
            .map(word -> word.replaceAll("(\\\\*)\"", "$1$1\\\\\""))
            .toList());
    return WindowsJob.start(builder);
  }
}
