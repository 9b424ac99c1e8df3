package gridsolver.game2048;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Runs a {@link TargetSearch} on several threads. The paths are split into ranges by their first
 * moves, and the threads take the ranges in order. The earliest range that holds a path wins, so
 * the best path is found however the threads are scheduled.
 */
final class ParallelSearch {
  /** Gives 256 ranges: enough to keep the threads evenly busy, and cheap to set up. */
  private static final int PREFIX_MOVES = 4;

  private static final long LAST_PREFIX =
      PackedPath.prefix(PackedPath.lastWithPrefix(PackedPath.EMPTY), PREFIX_MOVES);

  private final TargetSearch original;
  private final SearchBudget budget;
  private final int threads;

  /** Searches that no thread is using. Each keeps its transposition table from range to range. */
  private final Queue<TargetSearch> idleSearches = new ConcurrentLinkedQueue<>();

  private final Queue<Thread> workers = new ConcurrentLinkedQueue<>();
  private final AtomicLong workerSteps = new AtomicLong();

  ParallelSearch(TargetSearch original, SearchBudget budget, int threads) {
    this.original = original;
    this.budget = budget;
    this.threads = threads;
    idleSearches.add(original);
  }

  /** Does what {@link TargetSearch#find} does. Every thread has ended when it returns or throws. */
  long find(int targetRank, int minMoves, int maxMoves, long from) {
    ExecutorService pool = Executors.newFixedThreadPool(threads, this::newWorker);
    try {
      List<Future<Long>> ranges = new ArrayList<>();
      long start = PackedPath.firstWithPrefix(from);
      for (long prefix = PackedPath.prefix(start, PREFIX_MOVES); prefix <= LAST_PREFIX; prefix++) {
        long first = Math.max(start, PackedPath.firstWithPrefix(prefix));
        long last = prefix;
        ranges.add(pool.submit(() -> findInRange(targetRank, minMoves, maxMoves, first, last)));
      }
      long found = firstResult(ranges);
      if (found == TargetSearch.ABORTED) {
        budget.expire();
      }
      return found;
    } finally {
      // The interrupt ends each range that is still running at its next clock check.
      pool.shutdownNow();
      joinWorkers();
      budget.addSteps(workerSteps.getAndSet(0));
    }
  }

  private long findInRange(int targetRank, int minMoves, int maxMoves, long from, long to) {
    TargetSearch idle = idleSearches.poll();
    TargetSearch search = idle != null ? idle : original.copy();
    SearchBudget rangeBudget = budget.fork();
    long found = search.find(targetRank, minMoves, maxMoves, from, to, rangeBudget, Long.MAX_VALUE);
    workerSteps.addAndGet(rangeBudget.steps());
    idleSearches.add(search);
    return found;
  }

  /** Waits for the ranges in order, until one has found a path, been aborted or thrown. */
  private static long firstResult(List<Future<Long>> ranges) {
    try {
      for (Future<Long> range : ranges) {
        long found = range.get();
        if (found != PackedPath.NONE) {
          return found;
        }
      }
      return PackedPath.NONE;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return TargetSearch.ABORTED;
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    }
  }

  private Thread newWorker(Runnable task) {
    Thread worker = new Thread(task, "gridsolver-2048-search");
    workers.add(worker);
    return worker;
  }

  /** Unlike {@code awaitTermination}, this waits until the threads themselves have ended. */
  private void joinWorkers() {
    boolean interrupted = false;
    while (!workers.isEmpty()) {
      try {
        workers.element().join();
        workers.remove();
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
