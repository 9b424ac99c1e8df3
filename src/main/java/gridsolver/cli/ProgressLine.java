package gridsolver.cli;

import gridsolver.api.TextWidth;

/** One line of standard error that is written over as work goes on. It is silent in a pipe. */
final class ProgressLine implements AutoCloseable {
  private final Console console;
  private String shown = "";

  ProgressLine(Console console) {
    this.console = console;
  }

  synchronized void show(String line) {
    if (console.isTerminal() && !line.equals(shown)) {
      // The cursor ends at the margin, so that a result on the same terminal covers the line.
      console.err().print("\r" + " ".repeat(TextWidth.of(shown)) + "\r" + line + "\r");
      console.err().flush();
      shown = line;
    }
  }

  @Override
  public void close() {
    show("");
  }
}
