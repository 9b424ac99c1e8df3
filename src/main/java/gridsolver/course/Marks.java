package gridsolver.course;

import gridsolver.check.Counterexample;
import gridsolver.check.Draft;
import gridsolver.check.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A class's marks: a row for every submission, whether or not it was reached. */
public final class Marks {
  private final List<Submission> submissions;
  private final Map<Submission, Mark> finished;
  private final int cases;

  Marks(List<Submission> submissions, Map<Submission, Mark> finished, int cases) {
    this.submissions = submissions;
    this.finished = finished;
    this.cases = cases;
  }

  public boolean isComplete() {
    return finished.size() == submissions.size();
  }

  public MarkSheet sheet() {
    return new MarkSheet(
        submissions.stream()
            .map(each -> finished.getOrDefault(each, Mark.skipped(each, "grading was interrupted")))
            .toList(),
        cases);
  }

  /**
   * Writes marks.csv, and a folder for each student under reports. Returns where an earlier
   * marks.csv was moved to, since a teacher may have worked on it.
   */
  public @Nullable Path save(Path folder) throws IOException {
    Files.createDirectories(folder);
    Path earlier;
    // Without the byte-order mark, Excel reads the file in the system's own code page.
    try (Draft draft = new Draft(folder, "\uFEFF" + sheet().csv())) {
      earlier = Draft.moveAside(folder, "marks", List.of(".csv"));
      draft.publish(folder.resolve("marks.csv"));
    }
    for (Mark mark : finished.values()) {
      Path own = folder.resolve("reports").resolve(mark.submission().entry().getFileName());
      saveReport(mark, Files.createDirectories(own));
    }
    return earlier;
  }

  private static void saveReport(Mark mark, Path folder) throws IOException {
    Report.Failure failure = mark.report().failure();
    String text = mark.report().text();
    if (mark.score() != null) {
      text = mark.score().describe() + "\n\n" + text;
    }
    if (failure == null) {
      Counterexample.moveAside(folder);
    } else {
      Counterexample.save(folder, failure.input(), failure.expected());
      text += "\nThe case is in counterexample.in, and its answer in counterexample.out.\n";
    }
    try (Draft draft = new Draft(folder, text)) {
      draft.publish(folder.resolve("report.txt"));
    }
  }
}
