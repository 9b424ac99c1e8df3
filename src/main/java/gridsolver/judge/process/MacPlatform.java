package gridsolver.judge.process;

import gridsolver.judge.message.Message;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** macOS, or any other Unix that has no /proc: a shell limits a run, and ps shows it. */
record MacPlatform(ShellWrapper shell) implements Platform {
  MacPlatform() throws IOException {
    this(ShellWrapper.find(false, ShellWrapper.BSD_TIME));
  }

  @Override
  public <T> T choose(T linux, T mac, T windows) {
    return mac;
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
    return new MacProcessGroup(builder.start(), receipt);
  }

  @Override
  public Closeable guard(Path folder) throws IOException {
    return shell.guard(folder);
  }
}
