package gridsolver.judge.process;

import gridsolver.judge.message.Message;
import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Windows: a job object holds a run's processes, and a program's file says what stack it gets. */
final class WindowsPlatform implements Platform {
  private static final List<String> ENDINGS = List.of(".exe", ".com", ".cmd", ".bat");

  /** In an executable: the offset of its header's offset, and from there of the stack's size. */
  private static final int HEADER_POINTER = 0x3c;

  private static final int STACK_RESERVE = 96;

  @Override
  public <T> T choose(T linux, T mac, T windows) {
    return windows;
  }

  @Override
  public List<Path> locate(String program) {
    boolean hasEnding = ENDINGS.stream().anyMatch(program.toLowerCase(Locale.ROOT)::endsWith);
    return Executables.named(program, hasEnding ? List.of("") : ENDINGS);
  }

  @Override
  public long mostStackMb() {
    return 1;
  }

  /** Each of the linkers has another flag for this, but all write the same header. */
  @Override
  public void setStack(Path executable, long stackMb) throws IOException {
    try (RandomAccessFile file = new RandomAccessFile(executable.toFile(), "rw")) {
      file.seek(HEADER_POINTER);
      file.seek(Integer.reverseBytes(file.readInt()) + (long) STACK_RESERVE);
      file.writeInt(Integer.reverseBytes((int) (stackMb << 20)));
    }
  }

  @Override
  public List<Message> caveats() {
    return List.of();
  }

  @Override
  public ProcessGroup start(ProcessBuilder builder, RunLimits limits, Path receipt)
      throws IOException {
    // Java puts quotes around a word with a space, but leaves the word's own as they are.
    builder.command(
        builder.command().stream()
            .map(word -> word.replaceAll("(\\\\*)\"", "$1$1\\\\\""))
            .toList());
    return new WindowsJob(builder);
  }

  /** Windows ends a job when its last handle closes, as it does when we die. */
  @Override
  public Closeable guard(Path folder) {
    return () -> {};
  }
}
