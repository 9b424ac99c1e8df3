package gridsolver.judge.grade;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolver.api.TextWidth;
import gridsolver.judge.Programs;
import gridsolver.judge.diagnose.Diagnosis;
import gridsolver.judge.diagnose.Mistake;
import gridsolver.judge.message.Message;
import gridsolver.judge.process.ResourceUsage;
import gridsolver.judge.process.RunResult;
import gridsolver.judge.report.Messages;
import gridsolver.judge.report.Report;
import gridsolver.judge.run.RunOutcome;
import gridsolver.judge.run.SuiteResult;
import gridsolver.judge.run.TestGroup;
import gridsolver.judge.run.Verdict;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GradebookTest {
  private enum Part implements TestGroup {
    EASY,
    VERY_HARD;

    @Override
    public Message title() {
      return Message.of("group.given");
    }

    @Override
    public int points() {
      return this == EASY ? 40 : 60;
    }
  }

  private static final Rubric RUBRIC =
      new Rubric(List.of(Part.VERY_HARD, Part.EASY, Part.VERY_HARD));
  private static final Mistake SWAPPED = Mistake.of("zones.mistake.sides-swapped");

  private static Rubric.Score score(Part... passed) {
    return RUBRIC.score(
        Stream.of(passed)
            .map(
                group ->
                    new SuiteResult.CaseSummary(
                        1, group, () -> "", 1, RunOutcome.RIGHT, Programs.printing(1)))
            .toList());
  }

  private static GradeRow wrong(String name, Mistake mistake, Message cause, Rubric.Score score) {
    RunResult run =
        new RunResult(
            RunResult.Ending.EXITED, 0, "0", "", Duration.ZERO, new ResourceUsage(12L, 3400L));
    Report report =
        new Report(
            Verdict.WA,
            cause,
            cause,
            null,
            new Diagnosis(mistake, List.of(), false, Diagnosis.Tracing.NONE),
            List.of(
                new SuiteResult.CaseSummary(1, Part.EASY, () -> "", 1, RunOutcome.TOO_LOW, run)),
            List.of(),
            List.of());
    return new GradeRow(
        submission(name, new Student("김", name.startsWith("=") ? "8" : "7"), "main.c"),
        new GradeRow.Judged(report, score));
  }

  static Submission submission(String name, Student student, String file) {
    return new Submission(name, student, file, name, List.of(), null, null);
  }

  /** Two with the same mistake, and one that was never reached. */
  private static final Gradebook BOOK =
      new Gradebook(
          List.of(
              wrong("-a,b.c", SWAPPED, SWAPPED.name(), score(Part.EASY)),
              wrong("=1+1.py", SWAPPED, SWAPPED.name(), score(Part.EASY, Part.VERY_HARD)),
              new GradeRow(
                  submission("late.c", Student.UNKNOWN, null),
                  new GradeRow.Skipped(Message.of("skipped.interrupted"), true))),
          RUBRIC);

  @Test
  void aGroupIsAllOrNothing() {
    assertThat(score(Part.VERY_HARD, Part.EASY, Part.VERY_HARD).total()).isEqualTo(100);
    assertThat(score(Part.VERY_HARD, Part.VERY_HARD).total()).isEqualTo(60);
    assertThat(score(Part.VERY_HARD).total()).isZero();
  }

  @Test
  void theTableKeepsFinishedRowsAndSaysWhatIsShared() {
    assertThat(BOOK.unfinished()).isOne();
    assertThat(new GradeTable(BOOK, Messages.ENGLISH).text())
        .containsPattern("WA +2/3 +40 +12 +4  김 \\(8\\): sides swapped")
        .containsPattern("SKIPPED .* late.c: Grading was interrupted")
        .endsWith("shares:\n  sides swapped (2): 김 (7), 김 (8)\n");
  }

  @Test
  void oneRowOfAStudentIsBestAndTheSummaryListsThemAll() {
    GradeRow.Result skipped = new GradeRow.Skipped(Message.of("skipped.empty"), false);
    GradeRow zero = wrong("b", SWAPPED, SWAPPED.name(), score());
    List<GradeRow> rows =
        List.of(
            new GradeRow(submission("a", new Student("김", "7"), "a.c"), skipped),
            zero,
            wrong("c", SWAPPED, SWAPPED.name(), score(Part.EASY)),
            wrong("d", SWAPPED, SWAPPED.name(), score(Part.EASY)),
            new GradeRow(submission("e", Student.UNKNOWN, null), skipped));
    Gradebook book = new Gradebook(rows, RUBRIC);
    assertThat(rows).map(book::isBest).containsExactly(false, false, true, false, true);
    assertThat(new Gradebook(rows.subList(0, 2), RUBRIC).isBest(zero)).isTrue();
    assertThat(new GradeTable(book, Messages.ENGLISH).summary())
        .startsWith(
            "Programs: 4. Students identified by file name: 1. Rows with no identified student: 1.")
        .contains(
            "김 (7): a.c SKIPPED, main.c 0, main.c 40 (best), main.c 40\n", "No two submissions");
  }

  @Test
  void koreanColumnsLineUp() {
    List<String> starts =
        new GradeTable(BOOK, Messages.KOREAN)
            .text()
            .lines()
            .limit(4)
            .map(line -> line.substring(0, line.lastIndexOf("  ")))
            .toList();
    assertThat(starts.get(0)).startsWith("결과");
    assertThat(starts.stream().map(TextWidth::of).distinct()).hasSize(1);
  }

  @Test
  void theCsvHasAColumnForEachGroupAndNoFormula() throws IOException {
    assertThat(BOOK.csv(Messages.ENGLISH).lines())
        .containsExactly(
            "name,verdict,passed,cases,score,cpuMs,memoryKb,mistake,student,studentId,file,easy,very_hard,best",
            "\"'-a,b.c\",WA,1,3,40,12,3400,sides swapped,김,7,main.c,40,0,true",
            "'=1+1.py,WA,2,3,40,12,3400,sides swapped,김,8,main.c,40,0,true",
            "late.c,SKIPPED,,3,,,,Grading was interrupted.,,,,,,true");
    assertThat(BOOK.csv(Messages.KOREAN))
        .startsWith("name,verdict,")
        .contains(",SKIPPED,,3,,,,채점이");
  }

  @Test
  void aZeroHasItsCauseOnOneLine() {
    Message cause = Message.of("scores.file", "two\n  lines\u001b");
    assertThat(wrong("a", null, cause, score()).cause(Messages.ENGLISH))
        .isEqualTo("File: two lines<U+001B>");
    assertThat(wrong("a", null, cause, score(Part.EASY)).cause(Messages.ENGLISH)).isNull();
  }
}
