package gridsolver.judge.game2048;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolver.game2048.Board;
import gridsolver.game2048.PlainSearch;
import gridsolver.game2048.Solver;
import gridsolver.generate.Grids;
import gridsolver.judge.game2048.LineRules.LineRule;
import gridsolver.judge.game2048.mutants.BoardMutants;
import gridsolver.judge.game2048.mutants.BoardProgram;
import gridsolver.judge.game2048.mutants.Game;
import gridsolver.judge.game2048.mutants.WrongBoardPrograms;
import gridsolver.judge.run.KillCount;
import gridsolver.judge.run.Mutant;
import gridsolver.judge.run.Points;
import gridsolver.judge.run.TestCase;
import gridsolver.judge.run.TestSuite;
import java.util.List;
import java.util.function.ToLongFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardCatalogueTest {
  private static final Game2048Problem PROBLEM = new Game2048Problem(5);
  private static final List<TestCase<Board>> CASES = TestSuite.toRun(PROBLEM, "1", null);

  /** No board is known that needs one of these runs of four moves on an axis. */
  @Test
  void catchesTheWrongProgramsAtFiveMoves() {
    assertThat(KillCount.survivors(BoardMutants.wrong(5), CASES, board -> new Game(board, 5)))
        .map(Mutant::variant)
        .isSubsetOf("UUUD", "UUDU", "UUDD", "UDUU", "UDDU", "UDDD");
  }

  /** No board was made for these programs. docs/packs.md gives the rates. */
  @Test
  void catchesAllButOneHeldOutProgramAtFiveMoves() {
    List<Mutant<Game>> heldOut = BoardMutants.heldOut(5);

    assertThat(heldOut).hasSize(562);
    assertThat(KillCount.survivors(heldOut, CASES, board -> new Game(board, 5)))
        .hasSizeLessThanOrEqualTo(1);
  }

  /** The other held-out programs each need a whole search of every board, which takes minutes. */
  @Test
  void catchesEveryQuickHeldOutProgramAtTenMoves() {
    var quick = BoardMutants.heldOut(10).stream().filter(each -> !each.isCostly()).toList();
    var cases = TestSuite.toRun(new Game2048Problem(10), "1", null);

    assertThat(quick).hasSize(48);
    assertThat(KillCount.survivors(quick, cases, board -> new Game(board, 10))).isEmpty();
  }

  /** Boards that catch unsafe prunings are also the hardest test of the solver's own. */
  @ParameterizedTest
  @CsvSource({"5, 1", "10, 1", "10, a", "10, b"})
  void theSolverAgreesWithAPlainSearchOnTheNarrowBoards(int moves, String seed) {
    Game2048Problem problem = new Game2048Problem(moves);
    assertThat(TestSuite.ofPack(problem, seed).stream().skip(80).map(TestCase::grid))
        .isNotEmpty()
        .allMatch(board -> problem.answer(board) == PlainSearch.pruned(board, moves));
  }

  @Test
  void catchesNoSafePruning() {
    List<Mutant<Game>> right = BoardMutants.right(5);
    assertThat(KillCount.survivors(right, CASES, board -> new Game(board, 5))).isEqualTo(right);
  }

  @Test
  void twentyCasesCatchEachListedMistake() {
    List<TestCase<Board>> few = TestSuite.toRun(PROBLEM, "1", 20);
    WrongBoardPrograms.listed(5)
        .forEach(
            (mistake, program) ->
                assertThat(few).as(mistake).anyMatch(each -> fails(program, each.grid())));
  }

  @Test
  void catchesMistakesThatNoBoardWasMadeFor() {
    WrongBoardPrograms.unlisted(5)
        .forEach(
            (mistake, program) ->
                assertThat(CASES).as(mistake).anyMatch(each -> fails(program, each.grid())));
  }

  @ParameterizedTest
  @CsvSource({"0, a", "1, b", "2, c", "3, d", "5, 1", "5, e", "6, f", "10, 1"})
  void groupsAddUpAndGiveWhatAProgramEarns(int moves, String seed) {
    Game2048Problem problem = new Game2048Problem(moves);
    List<TestCase<Board>> cases = TestSuite.toRun(problem, seed, null);
    assertThat(cases)
        .hasSize(moves <= 5 ? 200 : 120)
        .allSatisfy(each -> assertThat(problem.illegalReason(each.grid())).isEmpty());
    assertThat(Points.of(cases, board -> true)).isEqualTo(100);
    assertThat(Points.of(cases, board -> board.rows() <= 8)).as("a slow program").isEqualTo(80);
    // One move can only double the largest tile or leave it, so there this guess is a fair one.
    if (moves != 1) {
      assertThat(Points.of(cases, board -> problem.answer(board) == 2 * board.largestTile()))
          .isLessThanOrEqualTo(10);
    }
    if (moves > 0) {
      assertThat(Points.of(cases, board -> problem.answer(board) == board.largestTile()))
          .isEqualTo(5);
    }
    if (moves > 1) {
      for (LineRule twice :
          List.<LineRule>of(LineRules::mergingOnward, LineRules::mergingBothWays)) {
        ToLongFunction<Board> program =
            board ->
                new ExhaustiveSearch(moves).sliding(Grids.MOVES, twice).apply(board).orElseThrow();
        assertThat(
                Points.of(
                    cases,
                    board ->
                        board.rows() > 6 || program.applyAsLong(board) == problem.answer(board)))
            .as("merging twice")
            .isLessThanOrEqualTo(50);
      }
    }
  }

  @Test
  void theEasyGroupsNeedNoMoreMovesThanTheySay() {
    for (BoardGroup group : List.of(BoardGroup.NO_MOVE, BoardGroup.ONE_MOVE)) {
      assertThat(CASES)
          .filteredOn(each -> each.group().equals(group))
          .map(each -> Solver.solve(each.grid(), 5).moves().size())
          .containsOnly(group == BoardGroup.NO_MOVE ? 0 : 1);
    }
  }

  private static boolean fails(BoardProgram program, Board board) {
    return program.applyAsLong(PROBLEM.text(board)) != PROBLEM.answer(board);
  }
}
