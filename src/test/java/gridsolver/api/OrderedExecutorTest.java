package gridsolver.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class OrderedExecutorTest {
  private final List<Integer> consumed = new ArrayList<>();
  private final Semaphore finished = new Semaphore(0);

  /** Task 0 ends only after {@code overtakers} others have. */
  private int overtaken(int task, int overtakers) {
    if (task == 0) {
      finished.acquireUninterruptibly(overtakers);
    }
    finished.release();
    return task;
  }

  @Test
  void keepsTheOrderWhenLaterTasksEndFirst() {
    OrderedExecutor.forEach(5000, 4, task -> overtaken(task, 60), consumed::add);
    assertThat(consumed).isEqualTo(IntStream.range(0, 5000).boxed().toList());
  }

  @Test
  void holdsFewLargeResultsBehindASlowTask() {
    AtomicInteger taken = new AtomicInteger();
    new OrderedExecutor<Integer, Integer>(
            taken::getAndIncrement,
            task -> overtaken(task, 3),
            result -> 1L << 30,
            result -> !consumed.add(taken.get()))
        .run(4);
    assertThat(consumed).as("tasks taken by the first result").containsExactly(4);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 50})
  void aFailureOnAnyThreadEndsEveryThread(int failing) {
    Set<Thread> threads = ConcurrentHashMap.newKeySet();
    IntFunction<Integer> task =
        number -> {
          threads.add(Thread.currentThread());
          if (number == failing) {
            throw new OutOfMemoryError("no room");
          }
          return number;
        };
    assertThatThrownBy(() -> OrderedExecutor.forEach(Integer.MAX_VALUE, 3, task, consumed::add))
        .isInstanceOf(OutOfMemoryError.class);
    assertThat(consumed).hasSizeLessThanOrEqualTo(failing);
    assertThat(threads).noneMatch(Thread::isAlive);
  }

  @Test
  void anInterruptOfTheCallerEndsEveryThread() {
    Thread caller = Thread.currentThread();
    Set<Thread> threads = ConcurrentHashMap.newKeySet();
    IntFunction<Integer> task =
        number -> {
          threads.add(Thread.currentThread());
          caller.interrupt();
          while (!Thread.currentThread().isInterrupted()) {
            LockSupport.park();
          }
          return number;
        };
    assertThatThrownBy(() -> OrderedExecutor.forEach(100, 3, task, consumed::add))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(threads).isNotEmpty().noneMatch(Thread::isAlive);
  }
}
