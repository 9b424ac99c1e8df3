package gridsolver.game2048;

import static gridsolver.game2048.TestBoards.board;
import static gridsolver.game2048.TestBoards.moves;
import static org.assertj.core.api.Assertions.assertThat;

import gridsolver.generate.BoardCases;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimeLimitTest {
  @ParameterizedTest
  @CsvSource({"DENSE, 6, 20", "LOW, 9, 14", "HALF, 8, 20", "SPARSE, 22, 13", "DENSE, 20, 7"})
  void boundsHoldWhereverTheSearchIsCutOff(Family family, int side, int maxMoves) {
    for (int seed = 0; seed < 3; seed++) {
      Board board = Board.of(family.tiles(side, seed));
      SearchBudget whole = TestBoards.unlimited();
      Solution proven = TestBoards.solve(board, maxMoves, whole);
      for (long steps = 0; steps < whole.steps(); steps += 1 + steps / 3) {
        Solution cut = TestBoards.solve(board, maxMoves, TestBoards.steps(steps));

        assertThat(cut.optimal()).isFalse();
        assertThat(proven.answer()).isBetween(cut.answer(), cut.upperBound());
        assertThat(cut.moves()).hasSizeLessThanOrEqualTo(maxMoves);
        assertThat(board.play(cut.moves()).largestTile()).isEqualTo(cut.answer());
      }
      assertThat(TestBoards.solve(board, maxMoves, TestBoards.steps(whole.steps())))
          .isEqualTo(proven);
    }
  }

  /** On these boards the answer needs every move, so a bound that is too low would show. */
  @ParameterizedTest
  @CsvSource({"6, 11", "12, 13", "20, 11"})
  void theUpperBoundHoldsWhereItIsTight(int side, int maxMoves) {
    for (int seed = 0; seed < 10; seed++) {
      Board board = BoardCases.generate("exact-moves", "" + seed, side, maxMoves);
      long answer = Solver.solve(board, maxMoves).answer();
      for (long steps = 1_000; steps < 30_000; steps += steps / 2) {
        Solution cut = TestBoards.solve(board, maxMoves, TestBoards.steps(steps));

        assertThat(answer).isBetween(cut.answer(), cut.upperBound());
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  @Timeout(60)
  void theRealClockEndsASearch(int threads) {
    Board board = Board.of(Family.DENSE.tiles(64, 1));

    assertThat(Solver.solve(board, 20, Duration.ofMillis(300), threads).optimal()).isFalse();
    assertThat(Thread.currentThread().isInterrupted()).as("ended by the timeout").isFalse();
  }

  @Test
  void noTimeGivesTheBoardAndTheTileSumBound() {
    Solution expected = new Solution(8, moves(""), false, 16);

    assertThat(Solver.solve(board("2 2 4 8"), 5, Duration.ZERO)).isEqualTo(expected);
    assertThat(Solver.solve(board("2 2 4 8"), 5, Duration.ofSeconds(Long.MIN_VALUE)))
        .isEqualTo(expected);
  }

  @Test
  void whatTheTileSumProvesNeedsNoTime() {
    assertThat(Solver.solve(board("2 4 8"), 20, Duration.ZERO))
        .isEqualTo(new Solution(8, moves(""), true, 8));
  }

  @Test
  void aLimitTooLongForNanosecondsIsNoLimit() {
    assertThat(Solver.solve(board("2 2"), 5, ChronoUnit.FOREVER.getDuration()).optimal()).isTrue();
  }

  @Test
  void anInterruptedThreadGetsTheBoardAndKeepsItsFlag() {
    Thread.currentThread().interrupt();
    Solution solution = Solver.solve(board("2 2 4 8"), 5);

    assertThat(Thread.interrupted()).isTrue();
    assertThat(solution).isEqualTo(new Solution(8, moves(""), false, 16));
  }

  @Test
  void anInterruptEndsASearchWhereTimeWould() {
    Board board = Board.of(Family.DENSE.tiles(20, 1));
    AtomicLong readings = new AtomicLong();
    LongSupplier stoppedClock =
        () -> {
          if (readings.getAndIncrement() > 2_000) {
            Thread.currentThread().interrupt();
          }
          return 0;
        };

    Solution solution = TestBoards.solve(board, 14, new SearchBudget(stoppedClock, 1, 1));

    assertThat(Thread.interrupted()).isTrue();
    assertThat(solution).isEqualTo(TestBoards.solve(board, 14, TestBoards.steps(2_000)));
    assertThat(solution.optimal()).isFalse();
    assertThat(solution.answer()).isGreaterThan(board.largestTile());
  }

  @Test
  void timeEndsASearchThatWouldTakeHours() {
    Board board = Board.of(Family.DENSE.tiles(64, 1));

    Solution solution = TestBoards.solve(board, 20, TestBoards.steps(2_000));

    assertThat(solution.optimal()).isFalse();
    assertThat(board.play(solution.moves()).largestTile()).isEqualTo(solution.answer());
  }
}
