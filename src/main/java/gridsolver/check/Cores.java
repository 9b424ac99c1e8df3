package gridsolver.check;

import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Supplier;

/** The machine's cores, which runs share, and which one run can have to itself. */
public final class Cores {
  /** A result, and whether no other work went on at any time beside it. */
  record Shared<T>(T result, boolean alone) {}

  private final int count;
  private final ReadWriteLock turn = new ReentrantReadWriteLock(true);
  private final AtomicLong begun = new AtomicLong();
  private final AtomicLong ended = new AtomicLong();

  public Cores(int count) {
    this.count = count;
  }

  public int count() {
    return count;
  }

  <T> Shared<T> share(Supplier<T> work) {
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
  <T> T alone(Supplier<T> work) {
    return holding(turn.writeLock(), work);
  }

  private static <T> T holding(Lock lock, Supplier<T> work) {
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
