package gridsolver.game2048;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A rule that stops pruning changes no answer, so these limit the work itself. The figures are this
 * search's own: update them when a change improves it.
 */
class PruningTest {
  @ParameterizedTest
  @CsvSource({
    "DENSE, 20, 5, 106",
    "DENSE, 20, 10, 10104",
    "HALF, 20, 10, 4253",
    "SPARSE, 20, 10, 1100",
    "LOW, 20, 10, 6371",
    "SPARSE, 16, 20, 2787",
    "DENSE, 5, 20, 1154",
    "LOW, 6, 20, 777",
    "LOW, 10, 14, 16858",
    "HALF, 8, 16, 1892",
    "DENSE, 33, 8, 3941",
  })
  void provesThreeBoardsInTheseSteps(Family family, int side, int maxMoves, long steps) {
    long taken = 0;
    for (int seed = 0; seed < 3; seed++) {
      Budget budget = Boards.steps(steps + 1);
      Boards.solve(Board.of(family.tiles(side, seed)), maxMoves, budget);
      taken += budget.steps();
    }

    assertThat(taken).isLessThanOrEqualTo(steps);
  }

  @ParameterizedTest
  @CsvSource({
    "DENSE, 20, 20, 500, 8192, 8, 65536",
    "DENSE, 20, 20, 3000, 8192, 8, 65536",
    "LOW, 20, 20, 3000, 256, 9, 1024",
    "LOW, 20, 20, 10000, 512, 16, 1024",
    "DENSE, 20, 12, 3000, 8192, 8, 65536",
    "DENSE, 20, 14, 20000, 16384, 14, 65536",
    "DENSE, 40, 13, 3000, 8192, 7, 131072",
    "HALF, 20, 16, 10000, 8192, 8, 32768",
    "SPARSE, 20, 20, 3000, 4096, 7, 8192",
  })
  void reachesTheseBoundsInTheseSteps(
      Family family, int side, int maxMoves, long steps, long answer, int length, long bound) {
    Solution cut = Boards.solve(Board.of(family.tiles(side, 1)), maxMoves, Boards.steps(steps));

    assertThat(cut.answer()).isEqualTo(answer);
    assertThat(cut.moves()).hasSize(length);
    assertThat(cut.upperBound()).isEqualTo(bound);
  }
}
