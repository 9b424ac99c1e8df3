package gridsolver.judge.grade;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import com.fasterxml.jackson.core.JsonGenerator;
import gridsolver.api.Json;
import gridsolver.api.JsonWritable;
import gridsolver.judge.language.FileNames;
import gridsolver.judge.report.Messages;
import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/** Where runs are saved. Two runs are never mixed. */
public record GradeDirectory(Path folder) {
  /**
   * The sheet, the reports and the settings of a run: 0 is the latest, and the others count up from
   * the first.
   */
  public List<Path> run(int number) {
    String suffix = number == 0 ? "" : "-" + number;
    return List.of(
        folder.resolve("marks" + suffix + ".csv"),
        folder.resolve("reports" + suffix),
        folder.resolve("run" + suffix + ".json"));
  }

  /** Writes the run aside, and then makes it the latest. Returns where an earlier one went. */
  @SuppressWarnings("try") // The resource is there for its close.
  public List<Path> save(Gradebook sheet, JsonWritable settings, Messages messages)
      throws IOException {
    Path drafts = Files.createTempDirectory(Files.createDirectories(folder), ".unfinished");
    try (Closeable cleanUp = () -> PathUtils.deleteDirectory(drafts)) {
      List<Path> draft = new GradeDirectory(drafts).run(0);
      // Without the byte-order mark, Excel reads the file in the system's own code page.
      Files.writeString(draft.get(0), "\uFEFF" + sheet.csv(messages));
      writeReports(sheet, messages, Files.createDirectory(draft.get(1)));
      writeSettings(settings, draft.get(2));
      int free = 1;
      while (run(free).stream().anyMatch(GradeDirectory::exists)) {
        free++;
      }
      List<Path> earlier = move(run(0), run(free));
      move(draft, run(0));
      return earlier;
    }
  }

  private static void writeReports(Gradebook sheet, Messages messages, Path reports)
      throws IOException {
    for (GradeRow mark : sheet.rows()) {
      // A zip's entry may have ".." in its name, which must not lead out of the reports.
      String path = mark.info().path().replaceAll("(?<![^/])\\.\\.(?![^/])", "__");
      Path own = FileNames.resolvePath(reports, path);
      // Names that differ in a zip may be one on a disk that ignores case.
      for (int copy = 2; exists(own); copy++) {
        own = FileNames.resolvePath(reports, path + "-" + copy);
      }
      new StudentReport(mark, messages).save(Files.createDirectories(own));
    }
  }

  private static void writeSettings(JsonWritable settings, Path file) throws IOException {
    try (Writer writer = Files.newBufferedWriter(file);
        JsonGenerator json = Json.FACTORY.createGenerator(writer).useDefaultPrettyPrinter()) {
      json.writeStartObject();
      settings.writeFields(json);
      json.writeEndObject();
      json.writeRaw('\n');
    }
  }

  /** Moves all or nothing: Windows refuses to move what another program holds open. */
  private static List<Path> move(List<Path> from, List<Path> to) throws IOException {
    List<Path> moved = new ArrayList<>();
    try {
      for (int part = 0; part < from.size(); part++) {
        if (exists(from.get(part))) {
          moved.add(Files.move(from.get(part), to.get(part)));
        }
      }
    } catch (IOException refused) {
      for (Path part : moved) {
        Files.move(part, from.get(to.indexOf(part)));
      }
      throw refused;
    }
    return moved;
  }

  private static boolean exists(Path path) {
    return Files.exists(path, NOFOLLOW_LINKS);
  }
}
