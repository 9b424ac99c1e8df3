package gridsolver.check;

import java.time.Duration;
import java.util.function.LongSupplier;

/** The moment at which a stage of the work must end. */
record Deadline(LongSupplier nanoTime, long nanos) {
  static Deadline after(Duration time, LongSupplier nanoTime) {
    return new Deadline(nanoTime, nanoTime.getAsLong() + time.toNanos());
  }

  /** The end of a part of the time that is left. */
  Deadline share(double fraction) {
    long now = nanoTime.getAsLong();
    return new Deadline(nanoTime, now + (long) ((nanos - now) * fraction));
  }

  boolean passed() {
    return nanoTime.getAsLong() - nanos >= 0;
  }
}
