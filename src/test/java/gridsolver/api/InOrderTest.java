package gridsolver.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class InOrderTest {
  /** Counts from 0 to {@code tasks}. Task 0 ends only after {@code overtakers} others have. */
  private static class Counting implements InOrder.Work<Integer, Integer> {
    final List<Integer> accepted = new ArrayList<>();
    final Semaphore finished = new Semaphore(0);
    final int tasks;
    final int overtakers;
    int taken;

    Counting(int tasks, int overtakers) {
      this.tasks = tasks;
      this.overtakers = overtakers;
    }

    @Override
    public Integer next() {
      return taken < tasks ? taken++ : null;
    }

    @Override
    public Integer run(Integer task) {
      if (task == 0) {
        finished.acquireUninterruptibly(overtakers);
      }
      finished.release();
      return task;
    }

    @Override
    public long size(Integer result) {
      return 1;
    }

    @Override
    public boolean accept(Integer result) throws IOException {
      return accepted.add(result);
    }
  }

  @Test
  void keepsTheOrderWhenLaterTasksEndFirst() throws IOException {
    Counting work = new Counting(5000, 100);
    new InOrder<>(work).run(4);
    assertThat(work.accepted).isEqualTo(IntStream.range(0, 5000).boxed().toList());
  }

  @Test
  void holdsFewLargeResultsBehindASlowTask() throws IOException {
    Counting work =
        new Counting(100, 3) {
          @Override
          public long size(Integer result) {
            return 1L << 30;
          }

          @Override
          public boolean accept(Integer result) {
            accepted.add(taken);
            return false;
          }
        };
    new InOrder<>(work).run(4);
    assertThat(work.accepted).as("tasks taken by the first result").containsExactly(4);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 50})
  void aFailureOnAnyThreadEndsTheWork(int failing) {
    Counting work =
        new Counting(Integer.MAX_VALUE, 0) {
          @Override
          public Integer run(Integer task) {
            if (task == failing) {
              throw new OutOfMemoryError("no room");
            }
            return task;
          }
        };
    assertThatThrownBy(() -> new InOrder<>(work).run(3)).isInstanceOf(OutOfMemoryError.class);
    assertThat(work.accepted).hasSizeLessThanOrEqualTo(failing);
  }
}
