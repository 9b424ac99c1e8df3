package gridsolver.judge.grade;

import gridsolver.judge.message.Message;
import gridsolver.judge.report.Counterexample;
import gridsolver.judge.report.Messages;
import gridsolver.judge.report.Report;
import gridsolver.judge.run.RunOutcome;
import gridsolver.judge.run.SuiteResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What is handed back for one row. It must not give the seed away. */
record StudentReport(GradeRow mark, Messages sentences) {
  /** Writes report.txt, and the cases that it names. */
  void save(Path folder) throws IOException {
    Files.writeString(folder.resolve("report.txt"), heading() + "\n" + result());
    if (mark.result() instanceof GradeRow.Judged judged) {
      Report.Failure failure = judged.report().failure();
      if (failure != null) {
        Counterexample.save(folder, failure.input(), failure.expected());
      }
      for (FailedCase failed : judged.failedCases()) {
        String name = FailedCase.id(failed.run().group());
        Files.writeString(folder.resolve(name + ".in"), failed.input().get());
        Files.writeString(folder.resolve(name + ".out"), failed.run().expected() + "\n");
      }
    }
  }

  private String heading() {
    SubmissionInfo info = mark.info();
    StringBuilder text = new StringBuilder();
    if (info.student().isKnown()) {
      text.append(line("marks.student", GradeTable.printable(info.student().label())));
    }
    text.append(line("marks.submission", GradeTable.printable(info.name())));
    if (info.file() != null) {
      text.append(line("marks.file", GradeTable.printable(info.file())));
    }
    info.sha256()
        .forEach(
            (file, digest) ->
                text.append(line("marks.sha-256", GradeTable.printable(file), digest)));
    if (!info.notJudged().isEmpty()) {
      text.append(line("marks.not-judged"));
      info.notJudged().forEach(file -> text.append("  " + GradeTable.printable(file) + "\n"));
    }
    return text.toString();
  }

  private String result() {
    if (!(mark.result() instanceof GradeRow.Judged judged)) {
      return line("marks.skipped", String.valueOf(mark.cause(sentences)));
    }
    StringBuilder text = new StringBuilder(line("marks.total", judged.score().total()));
    judged
        .score()
        .points()
        .forEach(
            (group, points) -> {
              text.append("  ").append(line("marks.group", group.title(), points, group.points()));
              judged.failedCases().stream()
                  .filter(failed -> failed.run().group().equals(group))
                  .forEach(failed -> text.append("    ").append(describe(failed.run())));
            });
    Report report = judged.report();
    return text
        + "\n"
        + report.text(
            sentences,
            report.failure() == null ? List.of() : List.of(Message.of("marks.case-saved")));
  }

  private String describe(SuiteResult.CaseSummary run) {
    String output = GradeTable.printable(run.output().strip().replaceAll("\\s+", " "));
    Message detail =
        switch (run.outcome().verdict()) {
          case TLE -> Message.of("marks.too-slow");
          case MLE -> Message.of("marks.too-much-memory");
          case RE -> Message.of("marks.crashed");
          default ->
              run.outcome() == RunOutcome.NO_OUTPUT
                  ? Message.of("marks.no-output", run.expected())
                  : Message.of("marks.wrong-output", run.expected(), output);
        };
    return line(
        "marks.failed-case",
        run.outcome().verdict().name(),
        run.number(),
        FailedCase.id(run.group()),
        detail);
  }

  private String line(String id, Object... arguments) {
    return sentences.format(id, arguments) + "\n";
  }
}
