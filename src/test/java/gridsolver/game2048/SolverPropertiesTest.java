package gridsolver.game2048;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

/** What must hold on boards and at depths that are too large for the reference. */
class SolverPropertiesTest {
  @Provide
  Arbitrary<Board> boards() {
    return Combinators.combine(
            Arbitraries.longs(),
            Arbitraries.integers().between(1, 24),
            Arbitraries.integers().between(1, 24),
            Arbitraries.of(0.1, 0.5, 1.0),
            Arbitraries.integers().between(2, 11))
        .as(
            (seed, rows, columns, share, top) ->
                Board.of(Family.tiles(new Random(seed), rows, columns, share, 1, top)));
  }

  @Property(seed = "2048", tries = 100)
  void turningOrMirroringKeepsTheAnswerAndItsLength(
      @ForAll("boards") Board board, @ForAll @IntRange(max = 9) int maxMoves) {
    Solution solution = Solver.solve(board, maxMoves);
    long[][] mirrored = NaiveSolver.mirror(board.toArray());

    for (long[][] image : new long[][][] {mirrored, NaiveSolver.transpose(mirrored)}) {
      Solution other = Solver.solve(Board.of(image), maxMoves);
      assertThat(other.answer()).isEqualTo(solution.answer());
      assertThat(other.moves()).hasSameSizeAs(solution.moves());
    }
  }

  @Property(seed = "4096", tries = 100)
  void theMovesReplayToTheAnswerAndNoFewerReachIt(
      @ForAll("boards") Board board, @ForAll @IntRange(max = 10) int maxMoves) {
    Solution solution = Solver.solve(board, maxMoves);
    int length = solution.moves().size();

    assertThat(length).isLessThanOrEqualTo(maxMoves);
    assertThat(board.play(solution.moves()).largestTile()).isEqualTo(solution.answer());
    assertThat(Solver.solve(board, length)).isEqualTo(solution);
    if (length > 0) {
      assertThat(Solver.solve(board, length - 1).answer()).isLessThan(solution.answer());
    }
  }

  /** A padded board takes the other bit layout. */
  @Property(seed = "8192", tries = 60)
  void emptyMarginsChangeNothing(
      @ForAll("boards") Board board, @ForAll @IntRange(max = 9) int maxMoves) {
    long[][] padded = new long[board.rows() + 20][board.columns() + 20];
    long[][] tiles = board.toArray();
    for (int row = 0; row < tiles.length; row++) {
      System.arraycopy(tiles[row], 0, padded[row + 7], 13, board.columns());
    }

    assertThat(Solver.solve(Board.of(padded), maxMoves)).isEqualTo(Solver.solve(board, maxMoves));
  }
}
