package gridsolver.generate;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolver.game2048.Board;
import gridsolver.game2048.Move;
import gridsolver.game2048.NaiveSolver;
import gridsolver.game2048.Solution;
import gridsolver.game2048.Solver;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DeepBoardsTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 8})
  void theNaiveSolverNeedsEveryMove(int size) {
    for (int moves = 0; moves <= Math.min(6, DeepBoards.maxMoves(size)); moves++) {
      for (int seed = 0; seed < 5; seed++) {
        Board board = BoardCases.generate("exact-moves", "" + seed, size, moves);
        assertThat(NaiveSolver.solve(board.toArray(), moves).moves()).hasSize(moves);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4, 5, 8})
  void theNaiveSolverGainsFromOneMoreMove(int size) {
    for (int moves = 0; moves < Math.min(6, DeepBoards.maxMoves(size)); moves++) {
      for (int seed = 0; seed < 5; seed++) {
        long[][] tiles = BoardCases.generate("one-more-move", "" + seed, size, moves).toArray();
        assertThat(NaiveSolver.solve(tiles, moves + 1).answer())
            .isGreaterThan(NaiveSolver.solve(tiles, moves).answer());
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"3, 8", "4, 10", "4, 11", "5, 11", "9, 11", "10, 12", "20, 5", "20, 10", "64, 5"})
  void theSolverAgreesAtDepth(int size, int moves) {
    for (int seed = 0; seed < 3; seed++) {
      Board exact = BoardCases.generate("exact-moves", "" + seed, size, moves);
      Board oneMore = BoardCases.generate("one-more-move", "" + seed, size, moves - 1);
      assertThat(Solver.solve(exact, moves).moves()).hasSize(moves);
      assertThat(Solver.solve(oneMore, moves).moves()).hasSize(moves);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 12})
  void aChainMergesIntoOneTileInExactlyItsMoves(int size) {
    SeededRandom random = new SeededRandom("chains");
    for (int moves = 0; moves <= Math.min(size * size - 1, ChainBoards.MAX_MOVES); moves++) {
      for (int attempt = 0; attempt < 4; attempt++) {
        Board board = ChainBoards.of(random, size, moves);
        Solution best = Solver.solve(board, moves);
        assertThat(board.largestTile()).isLessThanOrEqualTo(1024);
        assertThat(best.answer()).isEqualTo(total(board));
        assertThat(best.moves()).hasSize(moves);
      }
    }
  }

  /** Too deep to search, so this checks the proof: all tiles can merge, and a 2 is among them. */
  @Test
  void everyBlockNeedsAllItsMoves() {
    for (int size = 10; size <= Board.MAX_SIDE; size++) {
      for (int moves = 12; moves <= DeepBoards.maxMoves(size); moves++) {
        Board board = BoardCases.generate("exact-moves", "block", size, moves);
        assertThat(board.largestTile()).isEqualTo(1024);
        assertThat(board.toString()).containsPattern("\\b2\\b");
        assertThat(total(board)).isEqualTo(2L << moves);
        assertThat(mergesWithOneTurn(board, moves)).as("size %d, %d moves", size, moves).isTrue();
      }
    }
  }

  @Test
  void largerBoardsTakeMoreMoves() {
    assertThat(
            IntStream.of(1, 2, 3, 4, 9, 10, 11, 13, 16, 17, 24, 25, 32, 41, 63, 64)
                .map(DeepBoards::maxMoves))
        .containsExactly(0, 3, 8, 11, 11, 12, 13, 14, 15, 16, 16, 17, 18, 19, 19, 20);
  }

  /** Whether moving one way until stuck, then across, can leave one tile within the moves. */
  private static boolean mergesWithOneTurn(Board start, int moves) {
    for (Move first : Move.values()) {
      Move across = first == Move.UP || first == Move.DOWN ? Move.LEFT : Move.UP;
      Board board = start;
      for (int move = 0; move < moves; move++) {
        Board next = board.play(first);
        board = next.equals(board) ? board.play(across) : next;
      }
      if (board.largestTile() == total(start)) {
        return true;
      }
    }
    return false;
  }

  private static long total(Board board) {
    return Arrays.stream(board.toArray()).flatMapToLong(Arrays::stream).sum();
  }
}
