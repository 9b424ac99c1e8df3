package gridsolver.game2048;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A rule that stops pruning changes no answer, so these tests limit the work itself. Each ceiling
 * is a few percent above the measured step count.
 */
class PruningTest {
  @ParameterizedTest
  @CsvSource({
    "DENSE, 20, 5, 120",
    "DENSE, 20, 10, 11100",
    "HALF, 20, 10, 4900",
    "SPARSE, 20, 10, 1180",
    "LOW, 20, 10, 7800",
    "SPARSE, 16, 20, 2900",
    "DENSE, 5, 20, 1190",
    "LOW, 6, 20, 810",
    "LOW, 10, 14, 17500",
    "HALF, 8, 16, 1950",
    "DENSE, 33, 8, 4500",
  })
  void provesThreeBoardsWithinTheseSteps(Family family, int side, int maxMoves, long steps) {
    long taken = 0;
    for (int seed = 0; seed < 3; seed++) {
      SearchBudget budget = TestBoards.steps(steps + 1);
      TestBoards.solve(Board.of(family.tiles(side, seed)), maxMoves, budget);
      taken += budget.steps();
    }

    assertThat(taken).isLessThanOrEqualTo(steps);
  }

  @ParameterizedTest
  @CsvSource({
    "DENSE, 20, 20, 500, 8192, 65536",
    "DENSE, 20, 20, 3000, 8192, 65536",
    "LOW, 20, 20, 3000, 256, 1024",
    "LOW, 20, 20, 10000, 512, 1024",
    "DENSE, 20, 12, 3000, 8192, 65536",
    "DENSE, 20, 14, 20000, 16384, 65536",
    "DENSE, 40, 13, 3000, 8192, 131072",
    "HALF, 20, 16, 10000, 8192, 32768",
    "SPARSE, 20, 20, 3000, 4096, 8192",
  })
  void reachesAtLeastTheseBoundsInTheseSteps(
      Family family, int side, int maxMoves, long steps, long answer, long bound) {
    Board board = Board.of(family.tiles(side, 1));

    Solution cut = TestBoards.solve(board, maxMoves, TestBoards.steps(steps));

    assertThat(cut.answer()).isGreaterThanOrEqualTo(answer);
    assertThat(board.play(cut.moves()).largestTile()).isEqualTo(cut.answer());
    assertThat(cut.upperBound()).isLessThanOrEqualTo(bound);
  }
}
