package gridsolver.cli;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.Timer;
import java.util.TimerTask;
import org.jspecify.annotations.Nullable;

/**
 * Passes lines on to standard output, each in one write. Twenty times a second it flushes them, so
 * that a run that is stopped keeps its results, and shows on a terminal how many have gone. A flush
 * for each line would slow a pipe.
 */
final class FlushingLineStream extends FilterOutputStream {
  private static final long MILLIS_BETWEEN_FLUSHES = 50;

  private final ProgressLine progress;
  private final Timer timer = new Timer(/* isDaemon= */ true);
  private long lines;
  private boolean isClosed;
  private @Nullable UncheckedIOException failure;

  FlushingLineStream(Console console) {
    super(console.out());
    progress = new ProgressLine(console);
    timer.schedule(
        new TimerTask() {
          @Override
          public void run() {
            flushAndShowCount(console.out());
          }
        },
        0,
        MILLIS_BETWEEN_FLUSHES);
  }

  @Override
  public synchronized void write(byte[] line, int offset, int length) throws IOException {
    if (failure != null) {
      throw failure;
    }
    out.write(line, offset, length);
    lines++;
  }

  private synchronized void flushAndShowCount(PrintStream results) {
    try {
      if (!isClosed && failure == null) {
        progress.show("Cases done: " + lines);
        results.flush();
      }
    } catch (UncheckedIOException closedOrFull) {
      failure = closedOrFull;
    }
  }

  /** Leaves standard output open. */
  @Override
  public synchronized void close() {
    isClosed = true;
    timer.cancel();
    progress.close();
  }
}
