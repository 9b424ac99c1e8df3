package gridsolver.judge;

import static gridsolver.judge.Programs.printing;
import static gridsolver.judge.Programs.using;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gridsolver.generate.MapCases;
import gridsolver.judge.language.Program;
import gridsolver.judge.message.JudgeException;
import gridsolver.judge.message.Message;
import gridsolver.judge.process.ResourceUsage;
import gridsolver.judge.process.RunResult;
import gridsolver.judge.report.Messages;
import gridsolver.judge.report.Report;
import gridsolver.judge.run.CoreLock;
import gridsolver.judge.run.Crash;
import gridsolver.judge.run.JudgeContext;
import gridsolver.judge.run.SuiteResult;
import gridsolver.judge.run.TestCase;
import gridsolver.judge.run.TestGroup;
import gridsolver.judge.run.Verdict;
import gridsolver.judge.zones.MapGroup;
import gridsolver.zones.ArrowMap;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JudgeTest {
  private static final JudgedProblem<ArrowMap> PROBLEM = Programs.maps();
  private static final TestGroup EVEN = MapGroup.SMALL;
  private static final TestGroup ODD = MapGroup.LOOPS;

  /** Case k has k + 2 rows. */
  private static final List<TestCase<ArrowMap>> SUITE =
      IntStream.rangeClosed(1, 14)
          .mapToObj(
              number ->
                  new TestCase<>(
                      "random",
                      "",
                      number % 2 == 0 ? EVEN : ODD,
                      MapCases.generate("random", "1", number + 2)))
          .toList();

  private static long right(String input) {
    return Programs.zones(input);
  }

  private static boolean isCase(int number, String input) {
    return input.equals(PROBLEM.text(SUITE.get(number - 1).grid()));
  }

  private static Report check(int cores, Program program) {
    return Programs.judge(PROBLEM, cores).check(Programs.built(program), SUITE);
  }

  private static void assertFails(Report report, Verdict verdict, int caseNumber) {
    assertThat(report.verdict()).isEqualTo(verdict);
    assertThat(report.headline().arguments().subList(1, 3)).containsExactly(caseNumber, 14);
  }

  private static List<String> hintKeys(Report report) {
    return report.diagnosis().hints().stream().map(Message::key).toList();
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 7})
  void reportsTheSameOnAnyNumberOfCores(int cores) {
    Program program = Programs.of(input -> right(input) + (input.length() > 100 ? 1 : 0));

    Report report = check(cores, program);

    assertFails(report, Verdict.WA, 8);
    assertThat(Programs.text(report)).isEqualTo(Programs.text(check(1, program)));
  }

  @Test
  void aWrongAnswerOnALaterCaseOutranksSlowness() {
    Program program =
        (input, limits) ->
            limits.cpu() != null
                ? Programs.stopped(limits)
                : using(isCase(7, input) ? 0 : right(input), 5000, 1);

    Report report = check(1, program);

    assertFails(report, Verdict.WA, 7);
    assertThat(report.notes()).contains(Message.of("note.also-over", 1));
    assertThat(report.costs()).isEmpty();
  }

  @Test
  void aSlowProgramIsSaidToBeRightAsFarAsWasSeen() {
    Report report = check(1, (input, limits) -> using(right(input), 1200, 1));

    assertFails(report, Verdict.TLE, 1);
    assertThat(Programs.keys(report)).contains("report.right-but-slow", "report.cpu-time");
    assertThat(report.costs().get(0).arguments()).containsExactly(1200L, 1, 1000L);
    assertThat(report.notes())
        .contains(Message.of("note.answers-right", 14L), Message.of("note.harder-cases"));
  }

  @Test
  void aSlowProgramIsToldOfNoSizeThreshold() {
    Program program = (input, limits) -> using(right(input), input.length() > 200 ? 1200 : 0, 1);

    assertThat(hintKeys(check(1, program))).isEmpty();
    assertThat(check(1, program).verdict()).isEqualTo(Verdict.TLE);
  }

  @Test
  void tooMuchMemoryIsReportedBesideTheLimit() {
    Report report = check(1, (input, limits) -> using(right(input), 0, 700));

    assertThat(report.verdict()).isEqualTo(Verdict.MLE);
    assertThat(Programs.keys(report)).contains("report.memory", "report.peak");
    assertThat(Programs.text(report)).contains("700.0 MB", "256 MB");
  }

  @Test
  void aCaseThatIsSlowOnlyOnceIsNoFailure() {
    Set<String> seen = ConcurrentHashMap.newKeySet();
    Report report =
        check(1, (input, limits) -> using(right(input), seen.add(input) ? 1500 : 400, 1));

    assertThat(report.verdict()).isEqualTo(Verdict.AC);
    assertThat(report.usage().cpuMs()).isEqualTo(400);
  }

  @Test
  void aProgramThatIsShownToFailOnlyBesideItselfIsRunAlone() {
    AtomicInteger running = new AtomicInteger();
    Program program =
        (input, limits) -> {
          running.incrementAndGet();
          LockSupport.parkNanos(20_000_000);
          return printing(running.getAndDecrement() > 1 ? 0 : right(input));
        };

    Report report = check(2, program);

    assertThat(report.verdict()).isEqualTo(Verdict.AC);
    assertThat(report.notes()).contains(Message.of("note.ran-alone"));
  }

  @Test
  void oneWrongOutputBesideAnotherRunIsNotExcused() {
    AtomicInteger runs = new AtomicInteger();
    Phaser meeting = new Phaser(2);
    Program program =
        (input, limits) -> {
          if (runs.incrementAndGet() > 2) {
            return printing(right(input));
          }
          meeting.arriveAndAwaitAdvance();
          return printing(isCase(1, input) ? 0 : right(input));
        };
    Report report = check(2, program);

    assertThat(report.verdict()).isEqualTo(Verdict.WA);
    assertThat(report.failure().unstable()).isTrue();
  }

  @Test
  void aWrongOutputStandsThoughTheCaseIsTooSlowWhenRunAgain() {
    AtomicInteger runs = new AtomicInteger();

    assertThat(
            check(
                    1,
                    (input, limits) ->
                        runs.incrementAndGet() == 1 ? printing(0) : Programs.stopped(limits))
                .verdict())
        .isEqualTo(Verdict.WA);
  }

  @Test
  void aFailureThatComesAndGoesIsUnstableAndIsNotShrunk() {
    AtomicInteger runs = new AtomicInteger();
    Report report =
        check(1, (input, limits) -> printing(runs.incrementAndGet() == 1 ? 0 : right(input)));

    assertThat(report.failure().unstable()).isTrue();
    assertThat(Programs.map(report)).isEqualTo(SUITE.get(0).grid());
    assertThat(hintKeys(report)).containsExactly("hint.unstable");
  }

  @Test
  void aShrunkCaseThatPassesOnReplayIsNotReported() {
    Set<String> seen = ConcurrentHashMap.newKeySet();
    Report report =
        check(
            1, (input, limits) -> printing(seen.add(input) || isCase(1, input) ? 0 : right(input)));

    assertThat(Programs.map(report)).isEqualTo(SUITE.get(0).grid());
    assertThat(report.failure().unstable()).isTrue();
  }

  @Test
  void gradingSkipsOnlyTheRestOfAGroupWithAHang() {
    Program program =
        (input, limits) ->
            isCase(3, input)
                ? Programs.stopped(limits)
                : printing(isCase(6, input) ? 0 : right(input));
    Report report = Programs.judge(PROBLEM, 1).grade(Programs.built(program), SUITE);

    assertThat(report.tried())
        .map(SuiteResult.CaseSummary::number)
        .containsExactly(1, 2, 3, 4, 6, 8, 10, 12, 14);
    assertFails(report, Verdict.WA, 6);
    assertThat(report.notes()).contains(Message.of("note.not-run", 5));
  }

  @Test
  void anErrorOfTheMachineIsTriedAgainAndIsNeverTheProgramsVerdict() {
    JudgeException fullDisk = JudgeException.ofMachine("note.ran-alone");
    AtomicInteger errors = new AtomicInteger();
    Program program =
        (input, limits) -> {
          if (isCase(3, input) && errors.getAndDecrement() > 0) {
            throw fullDisk;
          }
          return printing(right(input));
        };

    errors.set(1);
    assertThat(check(2, program).verdict()).isEqualTo(Verdict.AC);
    errors.set(2);
    assertThatThrownBy(() -> check(2, program)).isSameAs(fullDisk);
  }

  @ParameterizedTest
  @CsvSource({
    "0, '', '', hint.no-output",
    "0, '', ANSWER, hint.answer-on-errors",
    "0, [[0]], '', hint.extra-output",
    "0, N? ANSWER, '', hint.extra-output",
    "0, ANSWER.0, '', hint.not-whole",
    "0, None, '', hint.no-value",
    "3, ANSWER, '', hint.stray-exit-code"
  })
  void aPlainCauseIsTheOnlyHintAndNeedsNoDrawing(
      int exitCode, String output, String errors, String cause) {
    Program program =
        (input, limits) -> {
          String answer = Long.toString(right(input));
          return new RunResult(
              RunResult.Ending.EXITED,
              exitCode,
              output.replace("ANSWER", answer),
              errors.replace("ANSWER", answer),
              Duration.ZERO,
              ResourceUsage.UNKNOWN);
        };
    Report report = check(1, program);

    assertThat(hintKeys(report)).containsExactly(cause);
    assertThat(report.failure().drawing().apply(Messages.ENGLISH)).isEmpty();
  }

  @Test
  void anOverflowOnASmallCaseIsARecursionThatDoesNotEnd() {
    Program program =
        Programs.of(
            input -> {
              throw new Crash("stack overflow");
            });

    assertThat(hintKeys(check(1, program))).containsExactly("hint.endless-recursion");
  }

  @Test
  void aLargeMapIsNotShownUnderACrash() {
    Report report =
        Programs.check(
            PROBLEM,
            Programs.given(MapCases.generate("random", "1", 30)),
            Programs.of(
                input -> {
                  Crash.checkIndex(input.lines().count(), 21);
                  return right(input);
                }));

    assertThat(report.verdict()).isEqualTo(Verdict.RE);
    assertThat(report.failure().tooLarge()).isNotNull();
    assertThat(report.costs()).isEmpty();
  }

  /** Each run takes a second: of CPU time, or of sleep, which only the clock can limit. */
  @ParameterizedTest
  @CsvSource({"1000, 1", "0, 10"})
  void shrinkingEndsWithItsBudgetAndSaysSo(long cpuMs, int stretch) {
    AtomicLong runs = new AtomicLong();
    AtomicLong runsBeforeExplaining = new AtomicLong();
    Program program =
        (input, limits) -> {
          runs.incrementAndGet();
          return using(right(input) + (input.length() > 3000 ? 1 : 0), cpuMs, 1);
        };
    JudgeContext context =
        new JudgeContext(
            new CoreLock(1),
            1,
            Duration.ofSeconds(2),
            () -> runs.get() * 1_000_000_000,
            line -> runsBeforeExplaining.set(runs.get()));
    Report report =
        new Judge<>(PROBLEM, context)
            .check(Programs.built(program), Programs.given(MapCases.generate("random", "1", 60)));

    assertThat(Programs.keys(report)).contains("report.shrinking-unfinished");
    // The first failure and the smallest are each confirmed by three more runs.
    assertThat(runsBeforeExplaining).hasValueLessThanOrEqualTo(4 + 2 * stretch + 1 + 3);
  }
}
