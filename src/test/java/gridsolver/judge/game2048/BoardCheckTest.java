package gridsolver.judge.game2048;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolver.game2048.Board;
import gridsolver.game2048.Solver;
import gridsolver.judge.Judge;
import gridsolver.judge.JudgedProblem;
import gridsolver.judge.Programs;
import gridsolver.judge.game2048.mutants.BoardProgram;
import gridsolver.judge.game2048.mutants.WrongBoardPrograms;
import gridsolver.judge.language.Program;
import gridsolver.judge.report.Report;
import gridsolver.judge.run.CoreLock;
import gridsolver.judge.run.JudgeContext;
import gridsolver.judge.run.TestCase;
import gridsolver.judge.run.TestSuite;
import gridsolver.judge.run.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardCheckTest {
  private static final JudgedProblem<Board> PROBLEM = Programs.boards(5);
  private static final List<TestCase<Board>> SUITE = Programs.suite(PROBLEM, null);
  private static final List<TestCase<Board>> FEW = Programs.suite(PROBLEM, 20);

  static Set<String> listed() {
    return WrongBoardPrograms.listed(5).keySet();
  }

  static Set<String> unlisted() {
    return WrongBoardPrograms.unlisted(5).keySet();
  }

  @Test
  void acceptsARightProgram() {
    assertThat(Programs.check(PROBLEM, SUITE, Programs.of(new BoardProgram(5))).verdict())
        .isEqualTo(Verdict.AC);
  }

  @ParameterizedTest
  @MethodSource("listed")
  void catchesShrinksAndNamesEachListedMistake(String mistake) {
    BoardProgram program = WrongBoardPrograms.listed(5).get(mistake);
    Report finding = check(program);
    Board smallest = Programs.board(finding);

    assertThat(Programs.name(finding)).isEqualTo(mistake);
    assertThat(smallest.rows()).isLessThanOrEqualTo(6);
    assertThat(PROBLEM.illegalReason(smallest)).isEmpty();
    assertThat(Programs.keys(finding)).doesNotContain("report.shrinking-unfinished");
    int sign = errorSign(program, SUITE.get(finding.tried().size() - 1).grid());
    assertThat(errorSign(program, smallest)).isNotZero().isEqualTo(sign);
    assertThat(PROBLEM.reductions(smallest).stream().map(Supplier::get))
        .noneMatch(
            step -> PROBLEM.illegalReason(step).isEmpty() && errorSign(program, step) == sign);
  }

  @ParameterizedTest
  @MethodSource("unlisted")
  void catchesOtherMistakesAndGivesNoName(String mistake) {
    Report finding = check(WrongBoardPrograms.unlisted(5).get(mistake));
    if (mistake.equals("never merges")) {
      assertThat(Programs.name(finding)).isEqualTo("printing the largest starting tile");
      return;
    }
    // A flag on the tile after a merge does make a line miss its second one.
    assertThat(Programs.name(finding))
        .matches(
            name ->
                name.isEmpty()
                    || (mistake.startsWith("flags the wrong cell")
                        && name.startsWith("missing the second merge")));
  }

  @ParameterizedTest
  @CsvSource({"keeps a stale far cell, out of nothing", "loses row 20, only from side 20 up"})
  void aHintPointsAtTheMistake(String mistake, String hint) {
    assertThat(Programs.hints(check(WrongBoardPrograms.unlisted(5).get(mistake))))
        .anyMatch(sentence -> sentence.contains(hint));
  }

  @ParameterizedTest
  @MethodSource("listed")
  void twentyCasesCatchEachListedMistake(String mistake) {
    BoardProgram program = WrongBoardPrograms.listed(5).get(mistake);
    assertThat(FEW).anyMatch(each -> errorSign(program, each.grid()) != 0);
  }

  @Test
  void twentyCasesReachTheLeastAndTheLargestAnswer() {
    assertThat(FEW).map(each -> Solver.solve(each.grid(), 5).answer()).contains(2L, 32_768L);
  }

  @Test
  void namesFinalBoardsThoughASingleCellIsAnsweredApart() {
    BoardProgram program = WrongBoardPrograms.listed(5).get("looking only at final boards");
    Report report =
        Programs.check(
            PROBLEM,
            SUITE,
            Programs.of(
                input ->
                    input.startsWith("1\n")
                        ? Long.parseLong(input.substring(2).strip())
                        : program.applyAsLong(input)));

    assertThat(Programs.name(report)).isEqualTo("looking only at final boards");
    assertThat(Programs.hints(report)).isEmpty();
  }

  @Test
  void namesAFiveMoveProgramThatIsJudgedOnTen() {
    JudgedProblem<Board> deep = Programs.boards(10);
    Report report =
        Programs.check(deep, TestSuite.toRun(deep, "1", 20), Programs.of(new BoardProgram(5)));

    assertThat(Programs.name(report)).isEqualTo("searching 5 moves, as for 12100");
    assertThat(Programs.hints(report)).isEmpty();
  }

  @Test
  void saysWhenOnlySmallTilesFail() {
    Program program = Programs.of(input -> Math.max(4, new BoardProgram(5).applyAsLong(input)));

    assertThat(Programs.hints(Programs.check(PROBLEM, SUITE, program)))
        .anyMatch(hint -> hint.contains("every tile doubled"));
  }

  /** The clock runs on while the program waits for a core, but its CPU time does not. */
  @ParameterizedTest
  @CsvSource({"100, 100, true", "100, 2000, true", "900, 900, false"})
  void onlyCpuTimeCostsAProgramItsNameAndTheReportSaysSo(int cpuMs, int wallMs, boolean named) {
    BoardProgram wrong = WrongBoardPrograms.listed(5).get("merging twice");
    AtomicLong runs = new AtomicLong();
    Program program =
        (input, limits) -> {
          runs.incrementAndGet();
          return Programs.using(wrong.applyAsLong(input), cpuMs, 1);
        };
    JudgeContext context =
        new JudgeContext(
            new CoreLock(1), 1, Duration.ZERO, () -> runs.get() * wallMs * 1_000_000, line -> {});
    Report report = new Judge<>(PROBLEM, context).check(Programs.built(program), SUITE);

    assertThat(Programs.name(report)).isEqualTo(named ? "merging twice" : "");
    assertThat(Programs.keys(report).contains("hint.unfinished")).isEqualTo(!named);
  }

  @Test
  void namesAProgramThatNeverSearches() {
    assertThat(Programs.name(check(new BoardProgram(0))))
        .isEqualTo("printing the largest starting tile");
  }

  @Test
  void namesTheDirectionOfAMistake() {
    BoardProgram program = new BoardProgram(5);
    program.slide =
        (direction, line, tiles) ->
            direction == BoardProgram.RIGHT
                ? WrongBoardPrograms.wrongEnd(tiles)
                : BoardProgram.slide(tiles);
    assertThat(Programs.name(check(program)))
        .isEqualTo("merging from the wrong end, in moves right only");
  }

  @Test
  void namesAnAnswerTakenOnlyFromMerges() {
    long[] best = new long[1];
    BoardProgram program = new BoardProgram(5);
    program.slide =
        (direction, line, tiles) -> {
          int[] packed = BoardProgram.slide(tiles, 0, false);
          for (int place = 1; place < packed.length; place++) {
            best[0] =
                Math.max(best[0], packed[place] == packed[place - 1] ? 2L * packed[place] : 0);
          }
          return BoardProgram.slide(tiles);
        };
    Report finding =
        Programs.check(
            PROBLEM,
            SUITE,
            Programs.of(
                input -> {
                  best[0] = 0;
                  return Math.min(program.applyAsLong(input), best[0]);
                }));
    assertThat(Programs.name(finding)).isEqualTo("counting only merged tiles");
  }

  @Test
  void shrinksAGivenBoardOfTheLargestSize() {
    BoardProgram program = WrongBoardPrograms.listed(5).get("a move too few");
    Board large =
        SUITE.stream()
            .map(TestCase::grid)
            .filter(board -> board.rows() == 20 && errorSign(program, board) != 0)
            .findFirst()
            .orElseThrow();
    Report finding = Programs.check(PROBLEM, Programs.given(large), Programs.of(program));
    assertThat(Programs.board(finding).rows()).isLessThanOrEqualTo(6);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 5, 13})
  void makesOnlyLegalCasesAndEndsWithTheLargest(int maxMoves) {
    JudgedProblem<Board> problem = new Game2048Problem(maxMoves);
    List<TestCase<Board>> cases = maxMoves == 5 ? SUITE : TestSuite.toRun(problem, "other", 20);
    assertThat(cases).allSatisfy(each -> assertThat(problem.illegalReason(each.grid())).isEmpty());
    assertThat(cases.get(0).grid().rows()).isOne();
    assertThat(cases.get(cases.size() - 1).grid().rows()).isEqualTo(20);
  }

  private static Report check(BoardProgram program) {
    return Programs.check(PROBLEM, SUITE, Programs.of(program));
  }

  private static int errorSign(BoardProgram program, Board board) {
    return Long.signum(program.applyAsLong(PROBLEM.text(board)) - PROBLEM.answer(board));
  }
}
