package gridsolver.report.marks;

import gridsolver.check.Outcome;
import gridsolver.check.Results;
import gridsolver.report.Counterexample;
import gridsolver.report.Report;
import gridsolver.report.Sentences;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What is handed back for one row. It must not give the seed away. */
record StudentReport(Mark mark, Sentences sentences) {
  /** Writes report.txt, and the cases that it names. */
  void save(Path folder) throws IOException {
    Files.writeString(folder.resolve("report.txt"), heading() + "\n" + result());
    if (mark.result() instanceof Mark.Judged judged) {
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
      text.append(line(Marked.STUDENT, MarkTable.printable(info.student().label())));
    }
    text.append(line(Marked.SUBMISSION, MarkTable.printable(info.name())));
    if (info.file() != null) {
      text.append(line(Marked.FILE, MarkTable.printable(info.file())));
    }
    info.sha256()
        .forEach(
            (file, digest) -> text.append(line(Marked.SHA_256, MarkTable.printable(file), digest)));
    if (!info.notJudged().isEmpty()) {
      text.append(line(Marked.NOT_JUDGED));
      info.notJudged().forEach(file -> text.append("  " + MarkTable.printable(file) + "\n"));
    }
    return text.toString();
  }

  private String result() {
    if (!(mark.result() instanceof Mark.Judged judged)) {
      return line(Marked.SKIPPED, String.valueOf(mark.cause(sentences)));
    }
    StringBuilder text = new StringBuilder(line(Marked.TOTAL, judged.score().total()));
    judged
        .score()
        .points()
        .forEach(
            (group, points) -> {
              text.append("  ").append(line(Marked.GROUP, group, points, group.points()));
              judged.failedCases().stream()
                  .filter(failed -> failed.run().group().equals(group))
                  .forEach(failed -> text.append("    ").append(describe(failed.run())));
            });
    Report report = judged.report();
    return text
        + "\n"
        + report.text(
            sentences, report.failure() == null ? List.of() : List.of(Marked.CASE_SAVED.with()));
  }

  private String describe(Results.Tried run) {
    String output = MarkTable.printable(run.output().strip().replaceAll("\\s+", " "));
    Object detail =
        switch (run.outcome().verdict()) {
          case TLE -> Marked.TOO_SLOW;
          case MLE -> Marked.TOO_MUCH_MEMORY;
          case RE -> Marked.CRASHED;
          default ->
              run.outcome() == Outcome.NO_OUTPUT
                  ? Marked.NO_OUTPUT.with(run.expected())
                  : Marked.WRONG_OUTPUT.with(run.expected(), output);
        };
    return line(
        Marked.FAILED_CASE,
        run.outcome().verdict().name(),
        run.number(),
        FailedCase.id(run.group()),
        detail);
  }

  private String line(Marked id, Object... arguments) {
    return sentences.say(id, arguments) + "\n";
  }
}
