package gridsolver.cli;

import java.io.FilterOutputStream;
import java.io.IOException;

/** Passes lines on to standard output, and shows on a terminal how many have gone. */
final class CountedLines extends FilterOutputStream {
  private static final long NANOS_BETWEEN_UPDATES = 100_000_000;

  private final ProgressLine progress;
  private long lines;
  private long lastShown = System.nanoTime() - NANOS_BETWEEN_UPDATES;

  CountedLines(Console console) {
    super(console.out());
    progress = new ProgressLine(console);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    out.write(bytes, offset, length);
  }

  /** JSON holds no raw line break, so one comes only alone, after a result. */
  @Override
  public void write(int oneByte) throws IOException {
    out.write(oneByte);
    lines += oneByte == '\n' ? 1 : 0;
  }

  @Override
  public void flush() throws IOException {
    out.flush();
    if (System.nanoTime() - lastShown >= NANOS_BETWEEN_UPDATES) {
      lastShown = System.nanoTime();
      progress.show("Cases done: " + lines);
    }
  }

  /** Leaves standard output open. */
  @Override
  public void close() {
    progress.close();
  }
}
