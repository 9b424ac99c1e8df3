package gridsolver.game2048;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolver.game2048.BeamSearch.Node;
import org.junit.jupiter.api.Test;

class BeamSearchTest {
  private static final Board BOARD = Board.of(Family.LOW.tiles(20, 1));

  @Test
  void aWiderBeamFindsALargerTile() {
    Node greedy = BeamSearch.best(BOARD, 20, 0, TestBoards.unlimited());
    Node wide = BeamSearch.best(BOARD, 20, 3200, TestBoards.unlimited());

    assertThat(BOARD.play(PackedPath.toMoves(greedy.path())).largestTile()).isEqualTo(256);
    assertThat(BOARD.play(PackedPath.toMoves(wide.path())).largestTile()).isEqualTo(512);
    assertThat(Board.tileOf(wide.rank())).isEqualTo(512);
  }

  @Test
  void itsWidthIsBoundedHoweverManyStepsItIsGiven() {
    SearchBudget budget = TestBoards.unlimited();

    BeamSearch.best(BOARD, 8, Long.MAX_VALUE, budget);

    assertThat(budget.steps()).isLessThan(4 * (1 + 4 + 16 + 64 + 256 + 3 * 512));
  }

  @Test
  void keepsTheFirstPathToItsTileAndEndsWhenNothingMoves() {
    SearchBudget budget = TestBoards.unlimited();

    Node node = BeamSearch.best(TestBoards.board("2 2"), 3, 0, budget);

    assertThat(PackedPath.toMoves(node.path())).containsExactly(Move.LEFT);
    assertThat(BeamSearch.best(TestBoards.board("2 4"), 20, 0, budget).path())
        .isEqualTo(PackedPath.EMPTY);
    assertThat(budget.steps()).isEqualTo(3 * 4 + 4);
  }
}
