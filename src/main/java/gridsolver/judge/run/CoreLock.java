package gridsolver.judge.run;

import gridsolver.judge.message.JudgeException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.apache.commons.lang3.function.FailableSupplier;

/** Lets runs and builds share the machine's cores, or one of them have all the cores to itself. */
public final class CoreLock {
  /** A result, and whether no other work overlapped with it. */
  public record Shared<T>(T result, boolean alone) {}

  private final int count;
  private final ReadWriteLock lock = new ReentrantReadWriteLock(true);
  private final AtomicLong started = new AtomicLong();
  private final AtomicLong ended = new AtomicLong();

  public CoreLock(int count) {
    this.count = count;
  }

  public int count() {
    return count;
  }

  /**
   * Runs {@code work} alongside other work. After a machine error, runs {@code retry} alone, since
   * the other work may be what filled the disk.
   */
  public <T, E extends Exception> Shared<T> share(
      FailableSupplier<T, E> work, FailableSupplier<T, E> retry) throws E {
    acquire(lock.readLock());
    long endedBefore = ended.get();
    started.incrementAndGet();
    try {
      return new Shared<>(work.get(), started.get() == endedBefore + 1);
    } catch (JudgeException error) {
      if (!error.isMachineError()) {
        throw error;
      }
    } finally {
      ended.incrementAndGet();
      lock.readLock().unlock();
    }
    return new Shared<>(alone(retry), true);
  }

  /** Waits for the current work to end, and blocks new work meanwhile. */
  <T, E extends Exception> T alone(FailableSupplier<T, E> work) throws E {
    acquire(lock.writeLock());
    try {
      return work.get();
    } finally {
      lock.writeLock().unlock();
    }
  }

  private static void acquire(Lock lock) {
    try {
      lock.lockInterruptibly();
    } catch (InterruptedException interruption) {
      Thread.currentThread().interrupt();
      throw new CancellationException("interrupted");
    }
  }
}
