package gridsolver.judge.grade;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import com.fasterxml.jackson.jr.ob.JSON;
import gridsolver.judge.language.FileNames;
import gridsolver.judge.report.AtomicFiles;
import gridsolver.judge.report.JsonReport;
import gridsolver.judge.report.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The folder where grade saves its runs. The files of two runs are never mixed. */
public record GradeDirectory(Path folder) {
  /** A run's scores, reports and settings. The latest run has the empty suffix. */
  private List<Path> paths(String suffix) {
    return Stream.of("marks%s.csv", "reports%s", "run%s.json")
        .map(name -> folder.resolve(name.replace("%s", suffix)))
        .toList();
  }

  /** Writes the whole run, and then makes it the latest. Returns where an earlier one went. */
  public List<Path> save(Gradebook book, Map<String, @Nullable Object> settings, Messages messages)
      throws IOException {
    String json = JsonReport.WRITER.with(JSON.Feature.PRETTY_PRINT_OUTPUT).asString(settings);
    return AtomicFiles.withStagingFolder(
        folder,
        staging -> {
          List<Path> staged = new GradeDirectory(staging).paths("");
          // Without the byte-order mark, Excel reads the file in the system's own code page.
          Files.writeString(staged.get(0), "\uFEFF" + book.csv(messages));
          writeReports(book, messages, Files.createDirectory(staged.get(1)));
          Files.writeString(staged.get(2), json + "\n");
          List<Path> earlier = AtomicFiles.backUp(this::paths);
          AtomicFiles.moveAll(staged, paths(""));
          return earlier;
        });
  }

  private static void writeReports(Gradebook book, Messages messages, Path reports)
      throws IOException {
    for (GradeRow row : book.rows()) {
      // A zip's entry may have ".." in its name, which must not lead out of the reports.
      String path = row.submission().path().replaceAll("(?<![^/])\\.\\.(?![^/])", "__");
      Path own = FileNames.resolvePath(reports, path);
      // Names that differ in a zip may be equal on a disk that ignores case.
      for (int copy = 2; Files.exists(own, NOFOLLOW_LINKS); copy++) {
        own = FileNames.resolvePath(reports, path + "-" + copy);
      }
      new StudentReport(row, messages).save(Files.createDirectories(own));
    }
  }

  /** Whether a saved run would be inside the input or a link at its top, or would contain it. */
  public boolean overlaps(Path input) throws IOException {
    List<Path> inputs = new ArrayList<>(List.of(input));
    if (Files.isDirectory(input)) {
      try (Stream<Path> entries = Files.list(input)) {
        entries.filter(Files::isSymbolicLink).forEach(inputs::add);
      }
    }
    for (Path written : paths("")) {
      for (Path read : inputs) {
        if (real(written).startsWith(real(read)) || real(read).startsWith(real(written))) {
          return true;
        }
      }
    }
    return false;
  }

  /** With links resolved, as far as the path exists. */
  private static Path real(Path path) throws IOException {
    Path parent = path.toAbsolutePath().getParent();
    return parent == null || Files.exists(path)
        ? path.toRealPath()
        : real(parent).resolve(Objects.requireNonNull(path.getFileName())).normalize();
  }
}
