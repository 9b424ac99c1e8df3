package gridsolver.game2048;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ParallelSearchTest {
  private static final Duration NO_LIMIT = Duration.ofDays(1);

  /** A proof of 20 moves on this board takes minutes, so a test ends only if the search stops. */
  private static final Board HUGE = Board.of(Family.DENSE.tiles(64, 1));

  private final Thread caller = Thread.currentThread();
  private final Set<Thread> workers = ConcurrentHashMap.newKeySet();

  @ParameterizedTest(name = "{0} x {1}, {2} moves")
  @CsvSource({
    "2, 3, 2, 40",
    "3, 3, 20, 40",
    "4, 5, 3, 60",
    "4, 5, 5, 60",
    "4, 4, 10, 20",
    "8, 7, 6, 20",
    "20, 20, 5, 4",
    "3, 33, 6, 8"
  })
  void agreesWithTheReferenceWhereverTheSplitStarts(int rows, int columns, int moves, int boards) {
    Random random = new Random(rows * 100L + moves);
    for (int index = 0; index < boards; index++) {
      double share = index % 2 == 0 ? 1 : random.nextDouble();
      long[][] tiles = Family.tiles(random, rows, columns, share, 1, 2 + random.nextInt(5));
      Board board = Board.of(tiles);
      int threads = 2 + index % 8;
      int serialSteps = index % 3 == 0 ? 0 : random.nextInt(30);

      assertThat(
              IterativeDeepening.solve(board, moves, TestBoards.unlimited(), threads, serialSteps))
          .as("%d threads after %d steps on%n%s", threads, serialSteps, board)
          .isEqualTo(NaiveSolver.solve(tiles, moves));
    }
  }

  /** These are deep enough for each thread's transposition table to prune different paths. */
  @ParameterizedTest
  @CsvSource({"DENSE, 20, 13", "LOW, 10, 14", "HALF, 8, 20", "SPARSE, 16, 20", "DENSE, 33, 10"})
  void agreesWithOneThreadOnDeepSearches(Family family, int side, int maxMoves) {
    for (int seed = 0; seed < 3; seed++) {
      Board board = Board.of(family.tiles(side, seed));
      Solution serial = Solver.solve(board, maxMoves);

      assertThat(Solver.solve(board, maxMoves, NO_LIMIT, 2)).isEqualTo(serial);
      assertThat(IterativeDeepening.solve(board, maxMoves, TestBoards.unlimited(), 7, 0))
          .isEqualTo(serial);
    }
  }

  /** The search that is split finds no path on this board, so no range is cancelled. */
  @Test
  void theThreadsShareTheWorkAndDoNotRepeatIt() {
    Board board = Board.of(Family.DENSE.tiles(20, 1));
    SearchBudget serial = TestBoards.unlimited();
    TestBoards.solve(board, 13, serial);
    SearchBudget parallel = new SearchBudget(workerClock(() -> 0), 1, 1);

    IterativeDeepening.solve(board, 13, parallel, 3, serial.steps() / 2);

    assertThat(workers).hasSizeGreaterThan(1).noneMatch(Thread::isAlive);
    assertThat(parallel.steps()).isBetween(serial.steps(), serial.steps() * 11 / 10);
  }

  @Test
  void boundsHoldWhereverTimeRunsOut() {
    Board board = Board.of(Family.LOW.tiles(9, 1));
    Solution proven = Solver.solve(board, 14);
    for (long steps = 0; steps < 20_000; steps += 1 + steps / 3) {
      Solution cut = IterativeDeepening.solve(board, 14, TestBoards.steps(steps), 3, 0);

      assertThat(proven.answer()).isBetween(cut.answer(), cut.upperBound());
      assertThat(board.play(cut.moves()).largestTile()).isEqualTo(cut.answer());
      assertThat(cut.optimal() ? cut : proven).isEqualTo(proven);
    }
  }

  @Test
  void theDeadlineStopsEveryThread() {
    SearchBudget budget =
        new SearchBudget(workerClock(new AtomicLong()::incrementAndGet), 3_000, 1);

    assertThat(IterativeDeepening.solve(HUGE, 20, budget, 5, 0).optimal()).isFalse();
    assertThat(workers).isNotEmpty().noneMatch(Thread::isAlive);
  }

  @Test
  void anInterruptStopsEveryThreadAndStaysSet() {
    LongSupplier interruptCaller =
        () -> {
          caller.interrupt();
          return 0;
        };

    Solution solution =
        IterativeDeepening.solve(
            HUGE, 20, new SearchBudget(workerClock(interruptCaller), 1, 1), 5, 2_000);

    assertThat(Thread.interrupted()).isTrue();
    assertThat(solution.optimal()).isFalse();
    assertThat(workers).isNotEmpty().noneMatch(Thread::isAlive);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aWorkersFailureReachesTheCaller(boolean outOfMemory) {
    Error error = new OutOfMemoryError("in a worker");
    RuntimeException exception = new IllegalStateException("in a worker");
    LongSupplier fail =
        () -> {
          if (outOfMemory) {
            throw error;
          }
          throw exception;
        };

    assertThatThrownBy(
            () ->
                IterativeDeepening.solve(HUGE, 20, new SearchBudget(workerClock(fail), 1, 1), 5, 0))
        .isSameAs(outOfMemory ? error : exception);
    assertThat(workers).isNotEmpty().noneMatch(Thread::isAlive);
  }

  @Test
  void onlyALongSearchThatIsGivenThreadsStartsAny() {
    Board board = Board.of(Family.DENSE.tiles(20, 0));

    assertThat(threadsStartedBy(() -> Solver.solve(board, 10, NO_LIMIT, 50))).isLessThan(50);
    assertThat(threadsStartedBy(() -> Solver.solve(board, 13, NO_LIMIT, 50))).isGreaterThan(49);
    IterativeDeepening.solve(board, 13, new SearchBudget(workerClock(() -> 0), 1, 1), 1, 0);
    assertThat(workers).isEmpty();
  }

  @Test
  void searchesTheLastRange() {
    long fourRights = 0b1_11_11_11_11;

    long found = searchOfTwos(TestBoards.unlimited()).find(7, 5, 5, fourRights);

    assertThat(PackedPath.toMoves(found)).isEqualTo(TestBoards.moves("RRRRL"));
  }

  @Test
  void anInterruptedWaitIsNotAProof() {
    LongSupplier blockUntilCancelled =
        () -> {
          while (!Thread.currentThread().isInterrupted()) {
            LockSupport.park();
          }
          return 0;
        };
    SearchBudget budget = new SearchBudget(workerClock(blockUntilCancelled), 1, 1);

    caller.interrupt();
    long found = searchOfTwos(budget).find(7, 5, 20, PackedPath.EMPTY);

    assertThat(Thread.interrupted()).isTrue();
    assertThat(found).isEqualTo(TargetSearch.ABORTED);
    assertThat(budget.isExpired()).isTrue();
  }

  @Test
  void rejectsFewerThanOneThread() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Solver.solve(HUGE, 1, NO_LIMIT, 0))
        .withMessage("threads is at least 1, not 0");
  }

  /** Searches a row of 32 tiles of 2, which makes 64 (rank 7) in five moves. */
  private static ParallelSearch searchOfTwos(SearchBudget budget) {
    Board board = TestBoards.board("2 ".repeat(32));
    return new ParallelSearch(new TargetSearch(board, 20, new TileSumBound(board)), budget, 2);
  }

  /** Returns a clock that reads 0 on the caller's thread, and records every other thread. */
  private LongSupplier workerClock(LongSupplier onWorker) {
    return () -> {
      if (Thread.currentThread().equals(caller)) {
        return 0;
      }
      workers.add(Thread.currentThread());
      return onWorker.getAsLong();
    };
  }

  /** The count is for the whole JVM, which may start a few threads of its own. */
  private static long threadsStartedBy(Runnable action) {
    long before = ManagementFactory.getThreadMXBean().getTotalStartedThreadCount();
    action.run();
    return ManagementFactory.getThreadMXBean().getTotalStartedThreadCount() - before;
  }
}
