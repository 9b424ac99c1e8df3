package gridsolver.game2048;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class SearchBudgetTest {
  @Test
  void rejectsStepsFromTheFirstClockCheckAfterItsTime() {
    // The clock overflows on the way, as System.nanoTime may.
    AtomicLong clock = new AtomicLong(Long.MAX_VALUE - 5);
    SearchBudget budget = new SearchBudget(clock::get, 10, 4);
    for (int tick = 0; tick < 12; tick++, clock.incrementAndGet()) {
      assertThat(budget.tryStep()).isTrue();
    }
    assertThat(budget.isExpired()).isFalse();

    assertThat(budget.tryStep()).isFalse();
    assertThat(budget.tryStep()).isFalse();
    assertThat(budget.isExpired()).isTrue();
    assertThat(budget.steps()).isEqualTo(12);
  }

  @Test
  void stillChecksTheClockAfterAddingAForksSteps() {
    SearchBudget budget = TestBoards.steps(0);

    budget.addSteps(5);

    assertThat(budget.steps()).isEqualTo(5);
    assertThat(budget.tryStep()).isFalse();
  }

  @Test
  void readsTheClockMoreOftenOnLargerBoards() {
    assertThat(SearchBudget.stepsPerClockCheck(Board.of(new long[1][1]))).isEqualTo(20);
    assertThat(SearchBudget.stepsPerClockCheck(Board.of(new long[64][1]))).isEqualTo(2);
    assertThat(SearchBudget.stepsPerClockCheck(Board.of(new long[1][64]))).isEqualTo(2);
  }
}
