package gridsolver.judge.grade;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolver.judge.language.FileNames;
import gridsolver.judge.message.Message;
import gridsolver.judge.report.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GradeDirectoryTest {
  @TempDir Path folder;

  private List<Path> save(String... names) throws IOException {
    GradeRow.Result skipped = new GradeRow.Skipped(Message.of("skipped.empty"), false);
    List<GradeRow> rows =
        Stream.of(names)
            .map(
                name ->
                    new GradeRow(GradebookTest.submission(name, Student.UNKNOWN, null), skipped))
            .toList();
    return new GradeDirectory(folder)
        .save(
            new Gradebook(rows, new Rubric(List.of())),
            Map.of("rows", names.length),
            Messages.ENGLISH);
  }

  @Test
  void anEarlierRunIsKeptWholeAndApart() throws IOException {
    assertThat(save("kim", "lee")).isEmpty();
    Files.writeString(folder.resolve("marks.csv"), "edited");
    Files.writeString(folder.resolve("marks-1.csv"), "older");
    assertThat(save("kim"))
        .containsExactly(
            folder.resolve("marks-2.csv"),
            folder.resolve("reports-2"),
            folder.resolve("run-2.json"));

    assertThat(folder.resolve("marks-2.csv")).hasContent("edited");
    assertThat(folder.resolve("reports-2/lee/report.txt"))
        .content()
        .startsWith("Submission: lee\n\nSKIPPED: ");
    assertThat(folder.resolve("run-2.json")).content().contains("2");
    assertThat(folder.resolve("reports").toFile().list()).containsExactly("kim");
    assertThat(Files.readString(folder.resolve("marks.csv"))).startsWith("\uFEFFname,");
    assertThat(folder.toFile().list()).hasSize(7);
  }

  @Test
  void everyNameGetsAFolderOfItsOwn() throws IOException {
    save("..", "a\0", "김민지", "가".repeat(200), "kim", "KIM", "kim", "con", "end.");
    try (Stream<Path> reports = Files.list(folder.resolve("reports"))) {
      assertThat(reports)
          .hasSize(9)
          .allMatch(own -> Files.exists(own.resolve("report.txt")))
          .extracting(FileNames::of)
          .contains("김민지");
    }
  }
}
