package gridsolver.judge.game2048;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolver.game2048.Board;
import gridsolver.game2048.Move;
import gridsolver.judge.JudgedProblem;
import gridsolver.judge.Programs;
import gridsolver.judge.diagnose.Cells;
import gridsolver.judge.diagnose.MistakeModel;
import gridsolver.judge.diagnose.Trace;
import gridsolver.judge.diagnose.Trace.Kind;
import gridsolver.judge.game2048.mutants.BoardProgram;
import gridsolver.judge.game2048.mutants.WrongBoardPrograms;
import gridsolver.judge.language.Program;
import gridsolver.judge.process.RunResult;
import gridsolver.judge.report.Report;
import gridsolver.judge.run.TestCase;
import gridsolver.judge.run.TestSuite;
import gridsolver.judge.run.Verdict;
import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TraceTest {
  private static final JudgedProblem<Board> PROBLEM = Programs.boards(5);
  private static final List<TestCase<Board>> SUITE =
      TestSuite.toRun(PROBLEM, "1", null).subList(0, 30);
  private static final Map<String, BiFunction<int[][], Integer, String>> FORMATS =
      new LinkedHashMap<>();

  /** Wrong ways to slide a line toward its start. */
  private static final Map<String, UnaryOperator<int[]>> SLIDES =
      Map.of(
          "merges twice", line -> BoardProgram.slide(line, line.length, true),
          "merges from the far end", WrongBoardPrograms::wrongEnd,
          "never slides", TraceTest::mergeInPlace,
          "writes the line back mirrored, with its gaps", line -> reversed(mergeInPlace(line)),
          "loses the far cell",
              line ->
                  Arrays.copyOf(
                      BoardProgram.slide(Arrays.copyOf(line, line.length - 1)), line.length));

  private static final Consumer<PrintingProgram> MERGES_TWICE =
      program -> program.slide = SLIDES.get("merges twice");

  static {
    FORMATS.put("rows", (board, depth) -> rows(board, "", " ", " \n") + "\n");
    FORMATS.put(
        "rows with nothing between boards", (board, depth) -> rows(board, "", "\t", "\r\n"));
    FORMATS.put(
        "dots for empty cells",
        (board, depth) -> " ===\n" + rows(board, "| ", " ", " |\n").replace(" 0", " ."));
    FORMATS.put("a label", (board, depth) -> " best 64 " + Arrays.deepToString(board) + "\n");
    FORMATS.put("one line from 1", (board, depth) -> rows(padded(board, 1), "", " ", " ") + "\n");
    FORMATS.put(
        "a border",
        (board, depth) -> "-1 ".repeat(board.length + 2) + "\n" + rows(board, "-1 ", " ", " -1\n"));
    FORMATS.put("a list for each row", (board, depth) -> rows(board, "[", ", ", "]\n") + "-----\n");
    FORMATS.put("tuples", (board, depth) -> "[" + rows(board, "(", ", ", "), ") + "]\n");
    FORMATS.put("Node.js", (board, depth) -> "[\n" + rows(board, "  [ ", ", ", " ],\n") + "]\n");
    FORMATS.put("one line", (board, depth) -> rows(board, "", " ", " ") + "\n");
    FORMATS.put("a fixed array", (board, depth) -> rows(padded(board, 0), "", " ", "\n"));
    FORMATS.put(
        "a fixed array from 1", (board, depth) -> Arrays.deepToString(padded(board, 1)) + "\n");
    FORMATS.put(
        "flags beside it",
        (board, depth) ->
            rows(board, "", " ", "\n")
                + "\n"
                + rows(board, "", " ", "\n").replaceAll("[1-9]\\d*", "1")
                + "\n");
  }

  private static String rows(int[][] board, String open, String between, String close) {
    return Stream.of(board)
        .map(
            row ->
                IntStream.of(row)
                    .mapToObj(Integer::toString)
                    .collect(Collectors.joining(between, open, close)))
        .collect(Collectors.joining());
  }

  private static int[][] padded(int[][] board, int before) {
    int[][] padded = new int[8][8];
    for (int row = 0; row < board.length; row++) {
      System.arraycopy(board[row], 0, padded[row + before], before, board.length);
    }
    return padded;
  }

  private static int[] mergeInPlace(int[] line) {
    int[] merged = line.clone();
    for (int place = 1; place < merged.length; place++) {
      if (merged[place] == merged[place - 1]) {
        merged[place - 1] *= 2;
        merged[place] = 0;
      }
    }
    return merged;
  }

  private static int[] reversed(int[] line) {
    return IntStream.rangeClosed(1, line.length).map(back -> line[line.length - back]).toArray();
  }

  static Set<String> slides() {
    return SLIDES.keySet();
  }

  static Set<String> formats() {
    return FORMATS.keySet();
  }

  /** Leaves out the search for a name, which is tested elsewhere and takes the most time. */
  private static Report check(Program program) {
    JudgedProblem<Board> problem =
        new Game2048Problem(5) {
          @Override
          public List<MistakeModel<Board>> mistakeModels() {
            return List.of();
          }
        };
    return Programs.judge(problem, 1, Duration.ofSeconds(1)).check(Programs.built(program), SUITE);
  }

  /** Also holds the trace, if there is one, to the rules and to what the program really does. */
  private static Report traced(Consumer<PrintingProgram> bugs) {
    PrintingProgram program = new PrintingProgram();
    bugs.accept(program);
    Report report = check(program);
    Trace trace = trace(report);
    if (trace == null) {
      return report;
    }
    Board before = Board.of(trace.before().rows());
    List<Move> path = trace.path().chars().mapToObj(letter -> Move.of((char) letter)).toList();
    assertThat(path).hasSizeLessThanOrEqualTo(5);
    assertThat(Programs.board(report).play(path)).isEqualTo(before);
    Function<Move, Cells> legal = move -> new Cells(before.play(move).toArray());
    Function<Move, Cells> really = move -> moved(program, before, move);
    Move move = trace.move() == null ? null : Move.of(trace.move().charAt(0));
    switch (trace.kind()) {
      case NOT_KEPT -> {
        assertThat(before.largestTile()).isEqualTo(report.failure().expected());
        assertThat(before.largestTile()).isGreaterThan(program.maxKept);
      }
      case EXTRA_MOVE -> {
        assertThat(program.moves).isGreaterThan(5);
        assertThat(trace.got()).isEqualTo(legal.apply(move));
        assertThat(trace.got().largest()).isGreaterThan(report.failure().expected());
      }
      case WRONG_MOVE -> {
        assertThat(Stream.of(Move.values()).map(legal)).noneMatch(trace.got()::matches);
        assertThat(move == null ? List.of(Move.values()) : List.of(move))
            .anyMatch(each -> really.apply(each).equals(trace.got()));
        assertThat(trace.expected()).isEqualTo(move == null ? null : legal.apply(move));
      }
      case MISSING_MOVE -> {
        assertThat(trace.expected()).isEqualTo(legal.apply(move));
        if (!program.restores) {
          assertThat(trace.mayNotRestore()).isTrue();
        } else if (program.order.contains(trace.move())) {
          assertThat(really.apply(move).matches(trace.expected())).isFalse();
        }
      }
    }
    return report;
  }

  private static Cells moved(PrintingProgram program, Board board, Move move) {
    int[][] tiles =
        Stream.of(board.toArray())
            .map(row -> Arrays.stream(row).mapToInt(tile -> (int) tile).toArray())
            .toArray(int[][]::new);
    return new Cells(
        Stream.of(program.move(tiles, move.letter()))
            .map(row -> IntStream.of(row).asLongStream().toArray())
            .toArray(long[][]::new));
  }

  private static Trace trace(Report report) {
    return report.diagnosis().tracing().trace();
  }

  private static void assertNoTrace(Report report, String reason) {
    assertThat(trace(report)).isNull();
    assertThat(Programs.keys(report)).contains(reason);
  }

  @ParameterizedTest
  @MethodSource("formats")
  void readsBoardsAsPeoplePrintThem(String format) {
    Report report =
        traced(
            MERGES_TWICE.andThen(
                program ->
                    program.format =
                        (board, depth) ->
                            "Depth=" + depth + "\n" + FORMATS.get(format).apply(board, depth)));

    assertThat(trace(report).kind()).isEqualTo(Kind.WRONG_MOVE);
    assertThat(report.diagnosis().tracing().hint()).isNull();
  }

  @ParameterizedTest
  @ValueSource(ints = {5, 0, 6})
  void readsADepthThatCountsDown(int first) {
    Report report =
        traced(
            MERGES_TWICE.andThen(
                program ->
                    program.format =
                        (board, depth) -> "depth " + (first - depth) + Arrays.deepToString(board)));

    assertThat(trace(report).kind()).isEqualTo(Kind.WRONG_MOVE);
  }

  @ParameterizedTest
  @MethodSource("slides")
  void namesAMoveThatTheProgramReallyGetsWrong(String slide) {
    for (Consumer<PrintingProgram> shape :
        List.<Consumer<PrintingProgram>>of(
            program -> program.order = "RLDU",
            program -> program.wrongMoves = "DR",
            program -> program.rotates = true,
            program -> program.skipsIdleMoves = true,
            program -> program.printsAt = depth -> depth < 3)) {
      Report report = traced(shape.andThen(program -> program.slide = SLIDES.get(slide)));

      assertThat(trace(report)).as(Programs.text(report)).isNotNull();
      assertThat(trace(report).move()).as(Programs.text(report)).isNotNull();
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void tellsEachKindOfBug(boolean rotates) {
    Consumer<PrintingProgram> habit = program -> program.rotates = rotates;
    Report twice = traced(habit.andThen(MERGES_TWICE));
    Report deep = traced(habit.andThen(program -> program.moves = 6));

    assertThat(trace(twice).rotated()).isEqualTo(rotates);
    assertThat(Programs.text(twice))
        .containsSubsequence("By the rules", "Yours", "Input:")
        .doesNotContain("Why the answer", "standard error");
    assertThat(trace(deep).kind()).isEqualTo(Kind.EXTRA_MOVE);
    assertThat(Programs.text(deep)).contains("too deep", "not restored");
    assertThat(trace(traced(habit.andThen(program -> program.order = "UDL"))).move())
        .isEqualTo("R");
    assertThat(trace(traced(habit.andThen(program -> program.maxKept = 4))).kind())
        .isEqualTo(Kind.NOT_KEPT);
  }

  @Test
  void marksTheCellsThatAWrongMoveGetsWrong() {
    assertThat(Programs.text(traced(MERGES_TWICE))).containsPattern("\\[.*\\d]");
  }

  @Test
  void namesAWrongMoveWhoseLegalResultChangesNothing() {
    Report report = traced(program -> program.slide = TraceTest::mergeAnyPair);

    assertThat(trace(report).kind()).isEqualTo(Kind.WRONG_MOVE);
    assertThat(trace(report).move()).isNotNull();
  }

  private static int[] mergeAnyPair(int[] line) {
    int[] packed = BoardProgram.slide(line, 0, false);
    if (packed.length > 1 && packed[1] > 0) {
      packed[1] = packed[0];
    }
    return BoardProgram.slide(packed);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void namesBothCausesForABoardThatIsNotRestored(boolean rotates) {
    for (Consumer<PrintingProgram> other :
        List.<Consumer<PrintingProgram>>of(
            program -> {}, MERGES_TWICE, program -> program.skipsIdleMoves = true)) {
      Report report =
          traced(
              other.andThen(
                  program -> {
                    program.restores = false;
                    program.rotates = rotates;
                  }));

      assertThat(Programs.text(report)).contains("Either the board is not restored");
    }
  }

  @Test
  void blamesNoRightMoveOfAProgramThatLeavesPrintsOut() {
    for (Consumer<PrintingProgram> printing :
        List.<Consumer<PrintingProgram>>of(
            program -> program.printsAt = depth -> depth < 3,
            program -> program.printsAt = depth -> depth != 2,
            program -> program.maxPrints = 12,
            program -> program.printsEachBoardOnce = true,
            program -> program.skipsIdleMoves = true)) {
      Report report = traced(printing.andThen(program -> program.moves = 4));

      assertNoTrace(report, "game2048.hint.nothing-proved");
    }
  }

  static Stream<Arguments> unusablePrints() {
    Map<String, Consumer<PrintingProgram>> printing = new TreeMap<>();
    printing.put(
        "game2048.hint.no-depth",
        program -> program.format = (board, depth) -> Arrays.deepToString(board));
    printing.put("game2048.hint.not-the-input", program -> program.printsAt = depth -> depth == 5);
    printing.put(
        "game2048.hint.no-next-level", program -> program.printsAt = depth -> depth % 5 == 0);
    printing.put("game2048.hint.not-yet-moved", program -> program.printsBeforeMoving = true);
    printing.put(
        "game2048.hint.unreadable",
        program ->
            program.format =
                (board, depth) ->
                    "depth " + depth + Arrays.deepToString(depth < 2 ? board : new int[1][1]));
    int[][][] global = new int[1][][];
    printing.put(
        "game2048.hint.same-boards",
        program ->
            program.format =
                (board, depth) -> {
                  global[0] = depth == 0 ? board : global[0];
                  return "depth " + depth + Arrays.deepToString(global[0]);
                });
    return printing.entrySet().stream().map(each -> Arguments.of(each.getKey(), each.getValue()));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("unusablePrints")
  void saysWhyThereIsNoTrace(String reason, Consumer<PrintingProgram> printing) {
    assertNoTrace(traced(MERGES_TWICE.andThen(printing)), reason);
  }

  @Test
  void claimsNothingOfBoardsThatWereCutAtTheLimit() {
    PrintingProgram program = new PrintingProgram();
    program.order = "UDL";
    Report report =
        check(
            (input, limits) -> {
              RunResult run = program.run(input, limits);
              return new RunResult(
                  run.ending(), 0, run.output(), run.errors(), run.time(), run.usage(), true);
            });

    assertNoTrace(report, "game2048.hint.too-much-printed");
  }

  @Test
  void printingBoardsRemovesNoHint() {
    Consumer<PrintingProgram> bug = program -> program.maxKept = 4;
    Report silent = traced(bug.andThen(program -> program.printsAt = depth -> false));
    Report printing = traced(bug);

    assertThat(Programs.keys(silent)).contains("game2048.hint.offer-trace");
    assertThat(trace(printing)).isNotNull();
    assertThat(Programs.hints(printing)).isNotEmpty().isEqualTo(Programs.hints(silent));
  }

  @Test
  void saysWhenTheBoardsAreOnStandardOutput() {
    assertThat(Programs.hints(traced(program -> program.printsOnOutput = true)))
        .singleElement()
        .asString()
        .contains("boards on standard output");
  }

  @Test
  void aRightProgramThatPrintsItsBoardsPasses() {
    Report report = traced(program -> {});

    assertThat(report.verdict()).isEqualTo(Verdict.AC);
    assertThat(trace(report)).isNull();
  }
}
