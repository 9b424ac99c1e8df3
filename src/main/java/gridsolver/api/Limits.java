package gridsolver.api;

import gridsolver.api.reply.ReplyCap;
import java.time.Duration;
import java.util.function.LongSupplier;

/**
 * The time, the room and the threads that a request has.
 *
 * @param deadline the reading of {@code nanoClock} at which solving must stop
 */
public record Limits(long deadline, ReplyCap replyCap, LongSupplier nanoClock, int threads) {
  public static Limits of(Duration time, ReplyCap replyCap) {
    return of(time, replyCap, System::nanoTime);
  }

  public static Limits of(Duration time, ReplyCap replyCap, LongSupplier nanoClock) {
    return new Limits(nanoClock.getAsLong() + time.toNanos(), replyCap, nanoClock, 1);
  }

  public Limits withThreads(int count) {
    return new Limits(deadline, replyCap, nanoClock, count);
  }

  /** The time until the deadline, or zero. */
  public Duration remaining() {
    return Duration.ofNanos(Math.max(0, deadline - nanoClock.getAsLong()));
  }

  /** The shorter of {@code wanted} and the time that remains. */
  public Duration atMost(Duration wanted) {
    Duration remaining = remaining();
    return wanted.compareTo(remaining) < 0 ? wanted : remaining;
  }

  /** These limits, but ending within {@code time} from now. */
  public Limits within(Duration time) {
    return of(atMost(time), replyCap, nanoClock).withThreads(threads);
  }
}
