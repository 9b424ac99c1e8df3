package gridsolver.check;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;

/** Gives the results of numbered tasks in order, while threads work on the ones to come. */
public final class Ahead<T> implements AutoCloseable {
  /** How far threads may get ahead of a slow task. */
  private static final int TASKS_PER_THREAD = 32;

  private final ExecutorService pool;
  private final Queue<Future<T>> pending = new ArrayDeque<>();
  private final IntFunction<T> task;
  private final int window;
  private final int end;
  private int next;

  public Ahead(int threads, int start, int end, IntFunction<T> task) {
    pool = Executors.newFixedThreadPool(threads);
    window = threads * TASKS_PER_THREAD;
    next = start;
    this.end = end;
    this.task = task;
  }

  public boolean hasNext() {
    return next < end || !pending.isEmpty();
  }

  /** Throws what the task threw. */
  public T next() {
    while (next < end && pending.size() < window) {
      int index = next++;
      pending.add(pool.submit(() -> task.apply(index)));
    }
    try {
      return pending.remove().get();
    } catch (ExecutionException failure) {
      if (failure.getCause() instanceof Error error) {
        throw error;
      }
      throw failure.getCause() instanceof RuntimeException unchecked
          ? unchecked
          : new IllegalStateException(failure);
    } catch (InterruptedException interruption) {
      Thread.currentThread().interrupt();
      throw new CancellationException("interrupted");
    }
  }

  /** Interrupts the tasks under way, and waits for them to end. */
  @Override
  public void close() {
    pool.shutdownNow();
    try {
      pool.awaitTermination(1, TimeUnit.MINUTES);
    } catch (InterruptedException interruption) {
      Thread.currentThread().interrupt();
    }
  }
}
