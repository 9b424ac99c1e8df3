package gridsolver.judge.grade;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gridsolver.judge.language.Source;
import gridsolver.judge.report.Messages;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SubmissionReaderTest {
  private static final String C = "int main() { scanf(); }";
  private static final String INCLUDES = "#include \"most.h\"\n" + C;

  @TempDir Path folder;

  private Path zip(String... namesAndContents) throws IOException {
    return Zips.save(Files.createTempFile(folder, "", ".zip"), namesAndContents);
  }

  /** An export whose files are all the same program. */
  private Path export(String... names) throws IOException {
    return zip(Stream.of(names).flatMap(name -> Stream.of(name, C)).toArray(String[]::new));
  }

  /** The same on disk. Returns the class's folder. */
  private Path unpacked(String... names) throws IOException {
    Path top = Files.createTempDirectory(folder, "");
    for (String name : names) {
      Files.createDirectories(top.resolve(name).getParent());
      Files.writeString(top.resolve(name), C);
    }
    return top;
  }

  private static List<Submission> read(Path... paths) throws IOException {
    SubmissionReader reader = new SubmissionReader();
    for (Path path : paths) {
      reader.add(path, Set.of(paths));
    }
    return reader.submissions();
  }

  /** Each row's name, student, id and file. */
  private static List<String> rows(Path... paths) throws IOException {
    return read(paths).stream()
        .map(
            row ->
                String.join("|", row.name(), row.student().name(), row.student().id(), row.file()))
        .toList();
  }

  private List<String> ids(String... names) throws IOException {
    return read(export(names)).stream().map(row -> String.valueOf(row.student().id())).toList();
  }

  /** The text of each row's headers and modules, or why it cannot be judged. */
  private static List<String> parts(Path path) throws IOException {
    return read(path).stream()
        .map(
            row ->
                row.error() != null
                    ? Messages.ENGLISH.format(row.error().reason())
                    : String.join(" ", row.program().parts().stream().map(Source::text).toList()))
        .toList();
  }

  @Test
  void everyProgramHasARowOfItsOwnWhateverTheNames() throws IOException {
    List<String> folders =
        List.of(
            "",
            "late/",
            "지각/",
            "src/",
            "test/",
            "hw-1-kim/",
            "김_1_assignsubmission_file/",
            "a_1_2_b/");
    List<String> files =
        List.of(
            "main.c",
            "kim.c",
            "main (1).c",
            "test_kim.c",
            "bench.c",
            "kim_1_2_main.c",
            "kim_LATE_1_3_main-1.c",
            "HW_kim_attempt_2026-03-01-10-00-00_a.c",
            "김_1_assignsubmission_file_a.c");
    Random random = new Random(1);
    for (int round = 0; round < 200; round++) {
      String[] names =
          Stream.generate(
                  () ->
                      folders.get(random.nextInt(8))
                          + folders.get(random.nextInt(8))
                          + files.get(random.nextInt(9)))
              .limit(1 + random.nextInt(8))
              .toArray(String[]::new);
      List<Submission> rows = read(export(names));
      assertThat(rows)
          .as(List.of(names).toString())
          .hasSize(names.length)
          .allMatch(row -> row.error() == null);
      assertThat(rows).map(row -> row.path()).doesNotHaveDuplicates();
      assertThat(rows).map(row -> row.name() + "|" + row.file()).doesNotHaveDuplicates();
    }
  }

  @Test
  void aZipsOneTopFolderIsNoEntry() throws IOException {
    assertThat(
            rows(export("class/kim.c", "class/lee/a.c", "class/main.c", "__MACOSX/class/._kim.c")))
        .containsExactly("kim.c|null|null|kim.c", "lee|null|null|a.c", "main.c|null|null|main.c");
    assertThat(parts(zip("kim/src/a.c", "#include \"../inc/a.h\"\n" + C, "kim/inc/a.h", "1")))
        .containsExactly("1");
  }

  @Test
  void namesakesInTwoInputsAreToldApartByTheirFiles() throws IOException {
    Path top = unpacked("a/kim.c", "a/lee.c", "b/kim.c");
    assertThat(rows(top.resolve("a"), top.resolve("b")))
        .containsExactly(
            "kim.c|null|null|a/kim.c", "kim.c|null|null|b/kim.c", "lee.c|null|null|lee.c");
  }

  @Test
  void aFolderThatIsGivenIsNotReadTwice() throws IOException {
    Path top = unpacked("kim.c", "more/lee.c");
    assertThat(rows(top, top.resolve("more")))
        .containsExactly("kim.c|null|null|kim.c", "lee.c|null|null|lee.c");
  }

  @Test
  void anEntryWithNoProgramHasARowUnlessItsStudentHasAnother() throws IOException {
    assertThat(
            rows(
                export(
                    "김민지_1_assignsubmission_file/a.c",
                    "김민지_1_assignsubmission_onlinetext/onlinetext.html",
                    "김민지_2_assignsubmission_file_a.png",
                    "김민지_2_assignsubmission_file_b.c",
                    "이_3_assignsubmission_file/a.pdf",
                    "이_3_assignsubmission_onlinetext/onlinetext.html",
                    "notes.pdf")))
        .containsExactly(
            "notes.pdf|null|null|null",
            "김민지_1_assignsubmission_file|김민지|1|a.c",
            "김민지_2_assignsubmission_file_b.c|김민지|2|김민지_2_assignsubmission_file_b.c",
            "이_3_assignsubmission_file|이|3|null");
  }

  @Test
  void anExportInsideTheClassNamesItsStudents() throws IOException {
    assertThat(
            rows(
                unpacked("week/kim_1_assignsubmission_file/a.c", "week/index.html", "Late/park.c")))
        .containsExactly("Late|null|null|park.c", "week|kim|1|kim_1_assignsubmission_file/a.c");
  }

  @Test
  void eachAttemptGetsItsOwnLooseHeader() throws IOException {
    String attempt = "HW_kim_attempt_2026-03-0%s-10-00-00_%s";
    assertThat(
            parts(
                zip(
                    attempt.formatted(1, "a.c"),
                    INCLUDES,
                    attempt.formatted(1, "most.h"),
                    "1",
                    attempt.formatted(2, "a.c"),
                    INCLUDES,
                    attempt.formatted(2, "most.h"),
                    "2",
                    "kim_7_10_main.c",
                    INCLUDES,
                    "kim_7_11_most.h",
                    "3",
                    "kim_7_12_main-1.c",
                    INCLUDES,
                    "kim_7_13_most-1.h",
                    "4",
                    "lee_8_14_main.c",
                    INCLUDES,
                    "park_9_15_2048_game.c",
                    INCLUDES,
                    "park_9_16_most.h",
                    "5",
                    "team_1_20_17_main.c",
                    INCLUDES,
                    "team_1_20_18_most.h",
                    "6")))
        .containsExactly("1", "2", "3", "4", "", "5", "6");
  }

  @Test
  void oneSourceFileIsReadAsItWasInTheClass() throws IOException {
    Path top = unpacked("lee_8_3_main.c");
    Files.writeString(top.resolve("kim_7_2_most.h"), "1");
    Path file = Files.writeString(top.resolve("kim_7_1_main.c"), INCLUDES);
    assertThat(rows(file)).containsExactly("kim_7_1_main.c|kim|7|kim_7_1_main.c");
    assertThat(parts(file)).containsExactly("1");

    Path own =
        unpacked("kim_7_assignsubmission_file/a.c", "kim_7_assignsubmission_file/a.pdf")
            .resolve("kim_7_assignsubmission_file");
    assertThat(rows(own)).containsExactly("a.c|kim|7|a.c").isEqualTo(rows(own.resolve("a.c")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"2_3", "2024년_1", "hw1_12100", "BOJ_12100", "lab_1", "과제_2", "cs101_2026", "A반_3"})
  void aTeachersSchemeInCanvasShapeNamesNoStudent(String start) throws IOException {
    assertThat(ids(start + "_15_main.c", start + "_16_main.c", start + "_17_notes.pdf"))
        .containsExactly("null", "null", "null");
  }

  @Test
  void aNameThatCanBeReadInTwoWaysGivesNoId() throws IOException {
    assertThat(
            ids(
                "anon_123_9_a.c",
                "hwang_jisu_1_5_a.c",
                "lim_LATE_3_text.html",
                "team_1_4821_901_main.c",
                "김민지_2_6_a.c"))
        .containsExactly("null", "1", "3", "null", "2");
    assertThat(ids("가반_3_11_김.c", "나반_3_12_이.c")).containsExactly("null", "null");
    assertThat(
            ids(
                ". Solo_4_assignsubmission_file/a.c",
                "._Solo_4_assignsubmission_file_a.c",
                "Default group_assignsubmission_file/a.c"))
        .containsExactly("4", "null");
  }

  @Test
  void blackboardsUserFollowsTheAssignmentThatTheClassShares() throws IOException {
    String attempt = "%s_attempt_2026-03-01-10-00-00_a.c";
    assertThat(ids(attempt.formatted("HW_1_kim_m"), attempt.formatted("HW_1_lee")))
        .containsExactly("kim_m", "lee");
    assertThat(ids(attempt.formatted("HW_1_kim_m"))).containsExactly("null");
    assertThat(ids(attempt.formatted("HW1_kim"), attempt.formatted("HW2_lee")))
        .containsExactly("kim", "lee");
  }

  @Test
  void codeThatIsNeitherRunNorUsedIsNamed() throws IOException {
    List<Submission> rows =
        read(
            zip(
                "a.c",
                C,
                "all/kim/a.c",
                C,
                "all/kim/old.c",
                "int f() {}",
                "all/kim/test_a.py",
                "assert 1",
                "all/kim/venv/x.py",
                "input()",
                "all/lee/a.c",
                C,
                "all/lee/b.7z",
                ""));
    assertThat(rows)
        .map(Submission::notJudged)
        .containsExactly(
            List.of(),
            List.of("all/kim/old.c", "all/kim/test_a.py", "all/kim/venv/"),
            List.of("all/lee/b.7z"));
  }

  @Test
  void aProgramThatAnotherUsesKeepsItsRow() throws IOException {
    assertThat(
            rows(
                zip(
                    "a.py",
                    "import kim, board",
                    "board.py",
                    "def read(): return input()",
                    "kim.py",
                    "print(input())")))
        .containsExactly("a.py|null|null|a.py", "kim.py|null|null|kim.py");
    assertThat(parts(zip("a/a.c", "#include \"../kim/a.c\"", "kim/a.c", C)))
        .containsExactly("", "");
  }

  @Test
  void aBrokenProgramAmongOthersHasARow() throws IOException {
    assertThat(rows(zip("a.c", "", "late/kim.c", C, "late/lee.c", "int mian() { scanf(); }")))
        .hasSize(3);
  }

  @Test
  void aFolderOrAZipMayHoldAWholeClass() throws IOException {
    String[] files =
        IntStream.range(0, 300)
            .boxed()
            .flatMap(id -> Stream.of("section/" + id + ".c", C + " ".repeat(20_000)))
            .toArray(String[]::new);
    List<String> nested = new ArrayList<>(List.of(files));
    nested.addAll(List.of("other.zip", Zips.of(files)));
    assertThat(read(zip(nested.toArray(String[]::new))))
        .hasSize(600)
        .allMatch(row -> row.error() == null);
  }

  @Test
  void aNameThatAZipHasTwiceLosesNeither() throws IOException {
    assertThat(rows(export("kim.c", "kim.c")))
        .containsExactly("kim (2).c|null|null|kim (2).c", "kim.c|null|null|kim.c");
    assertThat(
            parts(zip("a.c", C, "kim/a.c", INCLUDES, "kim/most.h", "1", "kim/most.h", "2")).get(1))
        .contains("two files named kim/most.h");
  }

  @ParameterizedTest
  @ValueSource(strings = {"kim/a.c", "kim/most.h", "kim/most.c"})
  void aBadCrcSkipsOnlyTheProgramThatNeedsTheFile(String damaged) throws IOException {
    String whole =
        Zips.of(
            "kim/a.c",
            INCLUDES,
            "kim/most.h",
            "1",
            "kim/most.c",
            "#include \"most.h\"",
            "lee.c",
            C);
    // A central directory record has the CRC 30 bytes before the name.
    StringBuilder bytes = new StringBuilder(whole);
    int crc = whole.lastIndexOf(damaged) - 30;
    bytes.setCharAt(crc, (char) (whole.charAt(crc) ^ 1));
    assertThat(parts(Files.writeString(folder.resolve("a.zip"), bytes, ISO_8859_1)))
        .satisfiesExactly(
            kim -> assertThat(kim).startsWith(damaged + " cannot be unpacked"),
            lee -> assertThat(lee).isEmpty());
  }

  @Test
  void eachEntryThatLeadsOutOfTheExportHasItsRow() throws IOException {
    assertThat(read(export("../kim/a.c", "../lee/a.c", "park.c")))
        .map(row -> row.name() + "|" + (row.error() == null))
        .containsExactly("../kim|false", "../lee|false", "park.c|true");
  }

  @Test
  void namesAreReadAsKoreanWindowsAndMacOsZipThem() throws IOException {
    String name = "똠방각하_3_assignsubmission_file";
    Path zip = folder.resolve("a.zip");
    Files.writeString(
        zip, Zips.of(Charset.forName("x-windows-949"), name + "\\풀이.c", ""), ISO_8859_1);
    assertThat(rows(zip)).containsExactly(name + "|똠방각하|3|풀이.c");
    String inParts = Normalizer.normalize(name, Normalizer.Form.NFD);
    Files.writeString(zip, Zips.of(UTF_8, inParts + "/a.c", ""), ISO_8859_1);
    assertThat(rows(zip)).containsExactly(inParts + "|똠방각하|3|a.c");
  }
}
