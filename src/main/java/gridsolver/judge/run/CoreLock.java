package gridsolver.judge.run;

import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/** The machine's cores, which runs share, and which one run can have to itself. */
public final class CoreLock {
  /** A result, and whether no other work went on at any time beside it. */
  public record Shared<T>(T result, boolean alone) {}

  /** A run or a build. */
  @FunctionalInterface
  public interface Work<T, E extends Exception> {
    T get() throws E;
  }

  private final int count;
  private final ReadWriteLock turn = new ReentrantReadWriteLock(true);
  private final AtomicLong begun = new AtomicLong();
  private final AtomicLong ended = new AtomicLong();

  public CoreLock(int count) {
    this.count = count;
  }

  public int count() {
    return count;
  }

  public <T, E extends Exception> Shared<T> share(Work<T, E> work) throws E {
    return holding(
        turn.readLock(),
        () -> {
          long endedBefore = ended.get();
          begun.incrementAndGet();
          try {
            T result = work.get();
            return new Shared<>(result, begun.get() == endedBefore + 1);
          } finally {
            ended.incrementAndGet();
          }
        });
  }

  /** Waits for the work under way to end, and holds new work back. */
  public <T, E extends Exception> T alone(Work<T, E> work) throws E {
    return holding(turn.writeLock(), work);
  }

  private static <T, E extends Exception> T holding(Lock lock, Work<T, E> work) throws E {
    try {
      lock.lockInterruptibly();
    } catch (InterruptedException interruption) {
      Thread.currentThread().interrupt();
      throw new CancellationException("interrupted");
    }
    try {
      return work.get();
    } finally {
      lock.unlock();
    }
  }
}
