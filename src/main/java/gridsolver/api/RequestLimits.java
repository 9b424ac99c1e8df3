package gridsolver.api;

import java.time.Duration;
import java.util.function.LongSupplier;

/**
 * The time, the room and the threads that a request has.
 *
 * @param deadline the reading of {@code nanoClock} at which solving must stop
 */
public record RequestLimits(
    long deadline, ReplyLimit replyLimit, LongSupplier nanoClock, int threads) {
  public static RequestLimits of(Duration time, ReplyLimit replyLimit) {
    return of(time, replyLimit, System::nanoTime);
  }

  public static RequestLimits of(Duration time, ReplyLimit replyLimit, LongSupplier nanoClock) {
    return new RequestLimits(nanoClock.getAsLong() + time.toNanos(), replyLimit, nanoClock, 1);
  }

  public RequestLimits withThreads(int count) {
    return new RequestLimits(deadline, replyLimit, nanoClock, count);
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
  public RequestLimits within(Duration time) {
    return of(atMost(time), replyLimit, nanoClock).withThreads(threads);
  }
}
