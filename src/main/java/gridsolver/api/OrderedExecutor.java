package gridsolver.api;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Runs tasks on several threads, and passes their results to a consumer in the tasks' order, until
 * it returns false. Each thread takes its own next task, so results flow while input is awaited.
 */
public final class OrderedExecutor<T, R> {
  /** The size of the results that may wait behind a slow task, before the other threads wait. */
  private static final long MAX_WAITING_BYTES = 1 << 20;

  private final Supplier<@Nullable T> tasks;
  private final Function<T, R> function;
  private final ToLongFunction<R> bytes;
  private final Predicate<R> consumer;
  private final Map<Long, R> waiting = new HashMap<>();
  private long taken;
  private long consumed;
  private long waitingBytes;
  private volatile boolean stopped;

  /** {@code tasks} returns null after the last. Only {@code function} is called concurrently. */
  OrderedExecutor(
      Supplier<@Nullable T> tasks,
      Function<T, R> function,
      ToLongFunction<R> bytes,
      Predicate<R> consumer) {
    this.tasks = tasks;
    this.function = function;
    this.bytes = bytes;
    this.consumer = consumer;
  }

  /** Runs the tasks numbered below {@code count}. At most 64 results wait for a slow one. */
  public static <R> void forEach(
      int count, int threads, IntFunction<R> task, Predicate<R> consumer) {
    Iterator<Integer> numbers = IntStream.range(0, count).iterator();
    new OrderedExecutor<Integer, R>(
            () -> numbers.hasNext() ? numbers.next() : null,
            task::apply,
            result -> MAX_WAITING_BYTES / 64,
            consumer)
        .run(Math.min(threads, count));
  }

  /**
   * Throws the first failure of any thread. Every thread has ended when this returns or throws.
   *
   * @throws CancellationException if the calling thread is interrupted
   */
  void run(int threads) {
    List<Thread> workers = new ArrayList<>();
    CompletionService<Boolean> ended =
        new ExecutorCompletionService<>(work -> workers.add(new Thread(work)));
    try {
      if (threads <= 1) {
        work();
        return;
      }
      IntStream.range(0, threads).forEach(index -> ended.submit(this::work));
      workers.forEach(Thread::start);
      for (int left = threads; left > 0; left--) {
        ended.take().get();
      }
    } catch (ExecutionException failure) {
      if (failure.getCause() instanceof Error error) {
        throw error;
      }
      throw failure.getCause() instanceof RuntimeException unchecked
          ? unchecked
          : new IllegalStateException(failure);
    } catch (InterruptedException interrupt) {
      Thread.currentThread().interrupt();
      throw new CancellationException("interrupted");
    } finally {
      stopped = true;
      workers.forEach(Thread::interrupt);
      workers.forEach(OrderedExecutor::joinUninterruptibly);
    }
  }

  private boolean work() throws InterruptedException {
    while (!stopped) {
      T task;
      long number;
      synchronized (tasks) { // Not this object's lock, since taking a task may wait for input.
        task = tasks.get();
        number = taken++;
      }
      if (task == null) {
        break;
      }
      deliver(number, function.apply(task));
    }
    return true;
  }

  private synchronized void deliver(long number, R result) throws InterruptedException {
    waiting.put(number, result);
    waitingBytes += bytes.applyAsLong(result);
    for (R next; !stopped && (next = waiting.remove(consumed)) != null; consumed++) {
      waitingBytes -= bytes.applyAsLong(next);
      if (!consumer.test(next)) {
        stopped = true;
      }
    }
    notifyAll();
    while (!stopped && number >= consumed && waitingBytes > MAX_WAITING_BYTES) {
      wait();
    }
  }

  private static void joinUninterruptibly(Thread thread) {
    try {
      thread.join();
    } catch (InterruptedException interrupt) {
      joinUninterruptibly(thread);
      Thread.currentThread().interrupt();
    }
  }
}
