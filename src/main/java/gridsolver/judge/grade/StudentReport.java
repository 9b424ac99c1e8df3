package gridsolver.judge.grade;

import static gridsolver.judge.grade.GradeTable.printable;

import gridsolver.judge.message.Message;
import gridsolver.judge.report.Messages;
import gridsolver.judge.report.Report;
import gridsolver.judge.report.TextReport;
import gridsolver.judge.run.RunOutcome;
import gridsolver.judge.run.SuiteResult.CaseSummary;
import gridsolver.judge.run.TestGroup;
import gridsolver.judge.run.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The files that are handed back to a student for one row. They must not reveal the seed. */
record StudentReport(GradeRow row, Messages messages) {
  /** Writes report.txt, and the cases that it names. */
  void save(Path folder) throws IOException {
    String result =
        row.result() instanceof GradeRow.Judged judged
            ? saveGroups(judged, folder) + "\n" + saveCounterexample(judged.report(), folder)
            : line("scores.skipped", String.valueOf(row.cause(messages)));
    Files.writeString(folder.resolve("report.txt"), heading() + "\n" + result);
  }

  private String heading() {
    Submission submission = row.submission();
    StringBuilder text = new StringBuilder();
    if (row.student().isKnown()) {
      text.append(line("scores.student", printable(row.student().label())));
    }
    text.append(line("scores.submission", printable(submission.name())));
    if (submission.file() != null) {
      text.append(line("scores.file", printable(submission.file())));
    }
    if (submission.sources() != null) {
      Map<String, String> digests = submission.sources().sha256();
      digests.forEach((file, hash) -> text.append(line("scores.sha-256", printable(file), hash)));
    }
    if (!submission.notJudged().isEmpty()) {
      text.append(line("scores.not-judged"));
      submission.notJudged().forEach(file -> text.append("  " + printable(file) + "\n"));
    }
    return text.toString();
  }

  /** Saves each group's first failing case, and returns the text on the score. */
  private String saveGroups(GradeRow.Judged judged, Path folder) throws IOException {
    StringBuilder text = new StringBuilder(line("scores.total", judged.score().total()));
    for (Map.Entry<TestGroup, Integer> points : judged.score().points().entrySet()) {
      TestGroup group = points.getKey();
      text.append("  " + line("scores.group", group.title(), points.getValue(), group.points()));
      for (CaseSummary tried : judged.report().tried()) {
        if (tried.group().equals(group) && tried.outcome() != RunOutcome.RIGHT) {
          Files.writeString(folder.resolve(group.id() + ".in"), tried.input().get());
          Files.writeString(folder.resolve(group.id() + ".out"), tried.expected() + "\n");
          text.append("    " + describe(tried));
          break;
        }
      }
    }
    return text.toString();
  }

  /** Saves the shrunk case, if there is one, and returns the report as check prints it. */
  private String saveCounterexample(Report report, Path folder) throws IOException {
    if (report.failure() == null) {
      return TextReport.format(report, messages, List.of());
    }
    report.failure().save(folder);
    return TextReport.format(report, messages, List.of(Message.of("scores.case-saved")));
  }

  private String describe(CaseSummary failed) {
    Verdict verdict = failed.outcome().verdict();
    String key =
        switch (verdict) {
          case TLE -> "scores.too-slow";
          case MLE -> "scores.too-much-memory";
          case RE -> "scores.crashed";
          default ->
              failed.outcome() == RunOutcome.NO_OUTPUT ? "scores.no-output" : "scores.wrong-output";
        };
    String output = printable(failed.run().output().strip().replaceAll("\\s+", " "));
    Message detail = Message.of(key, failed.expected(), output);
    return line("scores.failed-case", verdict, failed.number(), failed.group().id(), detail);
  }

  private String line(String key, Object... arguments) {
    return messages.format(key, arguments) + "\n";
  }
}
