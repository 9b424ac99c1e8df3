package gridsolver.game2048;

import static gridsolver.game2048.TestBoards.board;
import static gridsolver.game2048.TestBoards.moves;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolverTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "the judge's example, 2 2 2 / 4 4 4 / 8 8 8, 5, 16, L",
    "an empty board, 0 0 / 0 0, 20, 0, ''",
    "one cell, 1, 20, 1, ''",
    "no moves, 2 2, 0, 2, ''",
    "U before the others, 2 2 / 2 2, 1, 4, U",
    "enough mass but stuck, 2 4 / 4 2, 20, 4, ''",
    "a chain that takes every move, 1 1 2 4 8 16, 5, 32, LLLLL",
    "the same chain a move short, 1 1 2 4 8 16, 4, 16, ''",
    "a run that must merge from the far end, 2 2 2 4, 2, 8, RL",
    "a run that must merge from the near end, 4 2 2 2, 2, 8, LL",
    "due tiles that merge on one axis only, 4 4 / 8 2, 2, 16, LU",
    "tiles that merge but then cannot meet, 4 4 2 / 2 0 8, 2, 8, ''",
    "a merge across a gap, 8 0 0 8, 1, 16, L",
    "a move that merges nothing comes first, 2 0 / 0 2, 2, 4, UL",
    "tiles too small to count clear the way, 64 1 / 0 1 / 64 4, 1, 128, U",
    "a tile too small to count blocks the way, 64 1 64, 20, 64, ''",
  })
  void solves(String name, String rows, int maxMoves, long answer, String letters) {
    Solution expected = new Solution(answer, moves(letters), true, answer);

    assertThat(Solver.solve(board(rows), maxMoves)).as(name).isEqualTo(expected);
    assertThat(NaiveSolver.solve(TestBoards.tiles(rows), maxMoves)).as(name).isEqualTo(expected);
  }

  @Test
  void followsAChainThroughAllTwentyMoves() {
    long[] chain = LongStream.range(-1, 20).map(power -> 1L << Math.max(0, power)).toArray();
    Board board = Board.of(new long[][] {chain});

    assertThat(Solver.solve(board, 20))
        .isEqualTo(new Solution(1 << 20, moves("L".repeat(20)), true, 1 << 20));
    assertThat(Solver.solve(board, 19)).isEqualTo(new Solution(1 << 19, moves(""), true, 1 << 19));
  }

  @Test
  void makesTheLargestTileThatAnyBoardCan() {
    long[][] tiles = new long[Board.MAX_SIDE][Board.MAX_SIDE];
    Arrays.stream(tiles).forEach(row -> Arrays.fill(row, Board.MAX_TILE));

    assertThat(Solver.solve(Board.of(tiles), Solver.MAX_MOVES))
        .isEqualTo(new Solution(1L << 52, moves("UUUUUULLLLLL"), true, 1L << 52));
  }

  @Test
  void threadsDoNotDisturbEachOther() {
    List<Board> boards =
        LongStream.range(0, 64).mapToObj(seed -> Board.of(Family.DENSE.tiles(12, seed))).toList();

    assertThat(boards.parallelStream().map(board -> Solver.solve(board, 8)).toList())
        .isEqualTo(boards.stream().map(board -> Solver.solve(board, 8)).toList());
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, 21})
  void rejectsMoveCountsOutOfRange(int maxMoves) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Solver.solve(board("2"), maxMoves))
        .withMessage("maxMoves is 0 to 20, not " + maxMoves);
  }

  @Test
  void aSolutionKeepsItsOwnMoves() {
    List<Move> moves = new ArrayList<>(List.of(Move.UP));
    Solution solution = new Solution(2, moves, true, 2);
    moves.clear();

    assertThat(solution.moves()).containsExactly(Move.UP).isUnmodifiable();
  }
}
