package gridsolver.judge;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolver.check.Cores;
import gridsolver.check.Setting;
import gridsolver.check.Verdict;
import gridsolver.game2048.Board;
import gridsolver.game2048.Solver;
import gridsolver.learners.BoardProgram;
import gridsolver.learners.WrongBoardPrograms;
import gridsolver.program.Program;
import gridsolver.report.Report;
import gridsolver.suite.Case;
import gridsolver.suite.Subject;
import gridsolver.suite.Suite;
import gridsolver.suite.boards.BoardSubject;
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
  private static final Kit<Board> KIT = Programs.boards(5);
  private static final Subject<Board> SUBJECT = KIT.subject();
  private static final List<Case<Board>> SUITE = Programs.suite(KIT, null);
  private static final List<Case<Board>> FEW = Programs.suite(KIT, 20);

  static Set<String> listed() {
    return WrongBoardPrograms.listed(5).keySet();
  }

  static Set<String> unlisted() {
    return WrongBoardPrograms.unlisted(5).keySet();
  }

  @Test
  void acceptsARightProgram() {
    assertThat(Programs.check(KIT, SUITE, Programs.of(new BoardProgram(5))).verdict())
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
    assertThat(SUBJECT.objection(smallest)).isEmpty();
    assertThat(Programs.keys(finding)).doesNotContain("SHRINKING_UNFINISHED");
    int sign = errorSign(program, SUITE.get(finding.tried().size() - 1).grid());
    assertThat(errorSign(program, smallest)).isNotZero().isEqualTo(sign);
    assertThat(KIT.steps().smaller(smallest).stream().map(Supplier::get))
        .noneMatch(step -> SUBJECT.objection(step).isEmpty() && errorSign(program, step) == sign);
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
  void aLeadPointsAtTheMistake(String mistake, String lead) {
    assertThat(Programs.leads(check(WrongBoardPrograms.unlisted(5).get(mistake))))
        .anyMatch(sentence -> sentence.contains(lead));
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
            KIT,
            SUITE,
            Programs.of(
                input ->
                    input.startsWith("1\n")
                        ? Long.parseLong(input.substring(2).strip())
                        : program.applyAsLong(input)));

    assertThat(Programs.name(report)).isEqualTo("looking only at final boards");
    assertThat(Programs.leads(report)).isEmpty();
  }

  @Test
  void namesAFiveMoveProgramThatIsJudgedOnTen() {
    Kit<Board> deep = Programs.boards(10);
    Report report =
        Programs.check(
            deep, Suite.toRun(deep.subject(), "1", 20), Programs.of(new BoardProgram(5)));

    assertThat(Programs.name(report)).isEqualTo("searching 5 moves, as for 12100");
    assertThat(Programs.leads(report)).isEmpty();
  }

  @Test
  void saysWhenOnlySmallTilesFail() {
    Program program = Programs.of(input -> Math.max(4, new BoardProgram(5).applyAsLong(input)));

    assertThat(Programs.leads(Programs.check(KIT, SUITE, program)))
        .anyMatch(lead -> lead.contains("every tile doubled"));
  }

  /** The clock runs on while the program waits for a core, but its CPU time does not. */
  @ParameterizedTest
  @CsvSource({"100, 100, true", "100, 2000, true", "900, 900, false"})
  void onlyCpuTimeCostsAProgramItsNameAndTheReportSaysSo(int cpuMs, int wallMs, boolean named) {
    BoardProgram wrong = WrongBoardPrograms.listed(5).get("merging twice");
    AtomicLong runs = new AtomicLong();
    Program program =
        (input, allowance) -> {
          runs.incrementAndGet();
          return Programs.using(wrong.applyAsLong(input), cpuMs, 1);
        };
    Setting setting =
        new Setting(
            new Cores(1), 1, Duration.ZERO, () -> runs.get() * wallMs * 1_000_000, line -> {});
    Report report = new Judge<>(KIT, setting).check(Programs.built(program), SUITE);

    assertThat(Programs.name(report)).isEqualTo(named ? "merging twice" : "");
    assertThat(Programs.keys(report).contains("UNFINISHED")).isEqualTo(!named);
  }

  @Test
  void namesAProgramThatNeverSearches() {
    assertThat(Programs.name(check(new BoardProgram(0))))
        .isEqualTo("printing the largest starting tile");
  }

  @Test
  void namesTheDirectionOfASlip() {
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
            KIT,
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
            .map(Case::grid)
            .filter(board -> board.rows() == 20 && errorSign(program, board) != 0)
            .findFirst()
            .orElseThrow();
    Report finding = Programs.check(KIT, Programs.given(large), Programs.of(program));
    assertThat(Programs.board(finding).rows()).isLessThanOrEqualTo(6);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 5, 13})
  void makesOnlyLegalCasesAndEndsWithTheLargest(int maxMoves) {
    Subject<Board> subject = new BoardSubject(maxMoves);
    List<Case<Board>> cases = maxMoves == 5 ? SUITE : Suite.toRun(subject, "other", 20);
    assertThat(cases).allSatisfy(each -> assertThat(subject.objection(each.grid())).isEmpty());
    assertThat(cases.get(0).grid().rows()).isOne();
    assertThat(cases.get(cases.size() - 1).grid().rows()).isEqualTo(20);
  }

  private static Report check(BoardProgram program) {
    return Programs.check(KIT, SUITE, Programs.of(program));
  }

  private static int errorSign(BoardProgram program, Board board) {
    return Long.signum(program.applyAsLong(SUBJECT.text(board)) - SUBJECT.answer(board));
  }
}
