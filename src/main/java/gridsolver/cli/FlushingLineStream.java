package gridsolver.cli;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Passes lines on to standard output, each in one write. Twenty times a second it flushes them, so
 * that a run that is stopped keeps its results, and shows on a terminal how many have gone. A flush
 * for each line would slow a pipe.
 */
final class FlushingLineStream extends FilterOutputStream {
  private static final long FLUSH_INTERVAL_MS = 50;

  private final ProgressLine progress;
  private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
  private long lines;

  private @Nullable UncheckedIOException failure;

  FlushingLineStream(Console console) {
    super(console.out());
    progress = new ProgressLine(console);
    Runnable flush = () -> flushAndShowCount(console.out());
    var unused = timer.scheduleWithFixedDelay(flush, 0, FLUSH_INTERVAL_MS, TimeUnit.MILLISECONDS);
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
      if (!timer.isShutdown() && failure == null) {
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
    timer.shutdown();
    progress.close();
  }
}
