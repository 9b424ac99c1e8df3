package gridsolver.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolver.judge.Judge;
import gridsolver.judge.grade.GradeTable;
import gridsolver.judge.grade.Gradebook;
import gridsolver.judge.grade.Grader;
import gridsolver.judge.grade.SubmissionReader;
import gridsolver.judge.language.ProblemLimits;
import gridsolver.judge.language.ProgramBuilder;
import gridsolver.judge.message.JudgeException;
import gridsolver.judge.report.Messages;
import gridsolver.judge.run.CoreLock;
import gridsolver.judge.run.JudgeContext;
import gridsolver.judge.run.TestSuite;
import gridsolver.judge.zones.SafeZonesProblem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the machine or the user does to one row, with the judge as grade sets it up. */
class GradeErrorsTest {
  @TempDir Path folder;

  /** Three programs that do not build, on one core. The step is taken before each build. */
  private Gradebook grade(BiConsumer<Integer, ProgramBuilder> step) throws IOException {
    for (String name : List.of("a.java", "b.java", "c.java")) {
      Files.writeString(folder.resolve(name), "class Main {");
    }
    AtomicInteger builds = new AtomicInteger();
    SubmissionReader reader = new SubmissionReader();
    reader.add(folder, Set.of(folder));
    SafeZonesProblem problem = new SafeZonesProblem();
    try (ProgramBuilder builder =
        new ProgramBuilder(new ProblemLimits(256, problem.wallTime(), true, false))) {
      JudgeContext context =
          new JudgeContext(
              new CoreLock(1),
              1,
              Duration.ZERO,
              System::nanoTime,
              doing -> step.accept(builds.incrementAndGet(), builder));
      return new Grader<>(new Judge<>(problem, context), builder, TestSuite.toRun(problem, "1", 2))
          .grade(reader.submissions(), done -> {});
    }
  }

  @Test
  void anErrorCostsOnlyItsRow() throws IOException {
    Gradebook book =
        grade(
            (row, builder) -> {
              if (row == 1) {
                throw new StackOverflowError();
              }
              if (row == 2) {
                throw JudgeException.ofMachine("machine.disk-full", "/scratch");
              }
            });
    assertThat(book.unfinished()).isEqualTo(2);
    assertThat(new GradeTable(book, Messages.ENGLISH).text())
        .containsPattern("SKIPPED .* a.java: .*StackOverflowError")
        .containsPattern("SKIPPED .* b.java: .*/scratch")
        .containsPattern("CE .* c.java: ");
  }

  @Test
  void ctrlCKeepsTheFinishedRows() throws IOException {
    Gradebook book =
        grade(
            (row, builder) -> {
              if (row == 2) {
                builder.close();
              }
            });
    assertThat(book.unfinished()).isEqualTo(2);
    assertThat(new GradeTable(book, Messages.ENGLISH).text())
        .containsPattern("CE .* a.java: ")
        .contains("b.java: Grading was interrupted", "c.java: Grading was interrupted");
  }
}
