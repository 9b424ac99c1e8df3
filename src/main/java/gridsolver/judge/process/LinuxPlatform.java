package gridsolver.judge.process;

import gridsolver.judge.message.Message;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Linux: a shell limits a run, and /proc shows it. */
record LinuxPlatform(ShellWrapper shell) implements Platform {
  LinuxPlatform() throws IOException {
    this(ShellWrapper.find(true, ShellWrapper.GNU_TIME));
  }

  @Override
  public <T> T choose(T linux, T mac, T windows) {
    return linux;
  }

  @Override
  public long mostStackMb() {
    return shell.mostStackMb();
  }

  @Override
  public List<Message> caveats() {
    return shell.caveats();
  }

  @Override
  public ProcessGroup start(ProcessBuilder builder, RunLimits limits, Path receipt)
      throws IOException {
    builder.command(shell.wrap(builder.command(), limits.stackMb(), receipt));
    // Without GNU time, polls are all that measures memory.
    return new LinuxProcessGroup(builder, receipt, shell.measuresPeak() ? 40 : 4);
  }

  @Override
  public Closeable guard(Path folder) throws IOException {
    return shell.guard(folder);
  }
}
